class MyPromise {
  constructor(executor) {
    this.status = 'pending';
    this.cbs = [];
    const finish = status => value => {
      if (this.status !== 'pending') return;
      Object.assign(this, { status, value });
      this.cbs.splice(0).forEach(cb => cb());
    };
    try { executor(finish('fulfilled'), finish('rejected')); } catch (e) { finish('rejected')(e); }
  }
  then(onOk = v => v, onErr = e => { throw e; }) {
    return new MyPromise((res, rej) => {
      const run = () => queueMicrotask(() => {
        try {
          const x = (this.status === 'fulfilled' ? onOk : onErr)(this.value);
          x instanceof MyPromise ? x.then(res, rej) : res(x);
        } catch (e) { rej(e); }
      });
      this.status === 'pending' ? this.cbs.push(run) : run();
    });
  }
  static resolve(v) { return new MyPromise(r => r(v)); }
}
for (const P of [MyPromise, Promise]) {
  P.resolve().then(() => P.resolve(4)).then(v => console.log(P.name, v));
}
[1, 2, 3, 5, 6].reduce((p, n) => p.then(() => console.log(n)), Promise.resolve());
(async () => console.log('awaited', await MyPromise.resolve('mine')))();
