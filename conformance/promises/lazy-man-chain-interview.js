class LazyManClass {
  constructor(name) {
    this.tasks = [() => console.log(`Hi I am ${name}`)];
    setTimeout(async () => {
      for (const task of this.tasks) await task();
    });
  }
  nap(ms) {
    return () => new Promise(r => setTimeout(() => { console.log(`woke after ${ms}`); r(); }, ms));
  }
  sleep(ms) { this.tasks.push(this.nap(ms)); return this; }
  sleepFirst(ms) { this.tasks.unshift(this.nap(ms)); return this; }
  eat(food) { this.tasks.push(() => console.log(`eating ${food}`)); return this; }
}
const LazyMan = name => new LazyManClass(name);
LazyMan('Tony').eat('lunch').sleep(30).eat('dinner').sleepFirst(20).eat('snack');
