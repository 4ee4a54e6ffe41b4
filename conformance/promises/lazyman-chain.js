class LazyMan {
  constructor(name) {
    this.tasks = [() => console.log(`Hi, I am ${name}`)];
    setTimeout(async () => { for (const task of this.tasks) await task(); });
  }
  _sleep(s) { return () => new Promise(r => setTimeout(r, s * 10)).then(() => console.log(`Wake up after ${s}s`)); }
  sleep(s) { this.tasks.push(this._sleep(s)); return this; }
  sleepFirst(s) { this.tasks.unshift(this._sleep(s)); return this; }
  eat(food) { this.tasks.push(() => console.log('Eat', food)); return this; }
}
new LazyMan('Hank').eat('lunch').sleep(3).eat({ dinner: ['rice', 'fish'] }).sleepFirst(2);
Promise.resolve().then(() => console.log('microtask first'));
