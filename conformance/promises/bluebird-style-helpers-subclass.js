class Bird extends Promise {
  tap(fn) { return this.then(v => Bird.resolve(fn(v)).then(() => v)); }
  map(fn) { return this.then(xs => Bird.all(xs.map(fn))); }
  spread(fn) { return this.then(xs => fn(...xs)); }
  catchType(Type, fn) { return this.catch(e => { if (e instanceof Type) return fn(e); throw e; }); }
}
const result = Bird.resolve([1, 2, 3])
  .tap(xs => console.log('tap', xs))
  .map(async x => x * x)
  .spread((a, b, c) => { console.log(a, b, c); return c.toFixed(-1); })
  .catchType(TypeError, () => 'type')
  .catchType(RangeError, () => 'range');
console.log(result instanceof Bird, (async () => result)() instanceof Bird);
result.then(console.log);
(async () => { for (let i = 0; i < 15; i++) { await i; if (i % 3 === 0) console.log('.', i); } })();
