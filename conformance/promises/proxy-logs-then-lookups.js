const spy = (name, target) => new Proxy(target, {
  get(t, key, r) {
    console.log(`${name}.${String(key)} read`);
    return Reflect.get(t, key, r);
  }
});

async function make() { return spy('service', { id: 1 }); }

make()
  .then(s => { console.log('first then'); return s; })
  .then(async s => { await s; console.log('awaited'); });
Promise.all([spy('thenable', { then: ok => ok('x') })]).then(v => console.log(v));
console.log('sync done');
