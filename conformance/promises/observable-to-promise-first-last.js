class Observable {
  constructor(producer) { this.subscribe = producer; }
  static of(...xs) { return new Observable(o => { xs.forEach(x => o.next(x)); o.complete(); }); }
  concatMap(fn) {
    return new Observable(o => {
      let tail = Promise.resolve();
      this.subscribe({
        next: x => { tail = tail.then(() => fn(x)).then(o.next); },
        complete: () => tail.then(o.complete),
      });
    });
  }
  last() {
    return new Promise(res => { let v; this.subscribe({ next: x => (v = x), complete: () => res(v) }); });
  }
}
const src = Observable.of(1, 2, 3);
src.concatMap(async n => n * 10).subscribe({ next: v => console.log('async', v), complete: () => console.log('complete') });
src.concatMap(n => { console.log('plain', n); return -n; }).last().then(v => console.log('last', v));
src.last().then(v => console.log('sync last', v));
