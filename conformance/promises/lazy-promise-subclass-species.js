class Lazy extends Promise {
  static get [Symbol.species]() { return Promise; }
  constructor(executor) {
    super(resolve => resolve());
    this.executor = executor;
  }
  then(a, b) {
    console.log('then called');
    this.real = this.real || new Promise(this.executor);
    return this.real.then(a, b);
  }
}
const lazy = new Lazy(r => { console.log('work starts'); r(42); });
console.log('created');
(async () => console.log('await', await lazy))();
lazy.catch(() => {}).then(v => console.log('catch passthrough', v));
Promise.resolve(lazy).then(v => console.log('resolve', v));
console.log('end');
