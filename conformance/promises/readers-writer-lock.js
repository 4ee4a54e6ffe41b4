class RWLock {
  constructor() { this.write = Promise.resolve(); this.reads = []; }
  read(fn) {
    const p = this.write.then(fn);
    this.reads.push(p);
    return p;
  }
  exclusive(fn) {
    return (this.write = Promise.all([this.write, ...this.reads.splice(0)]).then(fn));
  }
}
const lock = new RWLock();
const doc = { v: 0 };
const reader = id => lock.read(async () => { console.log(id, 'reads', doc.v); await null; console.log(id, 'leaves'); });
const writer = id => lock.exclusive(async () => { console.log(id, 'writes', ++doc.v); });
reader('r1'); reader('r2'); writer('w1'); reader('r3'); writer('w2').then(() => console.log(doc));
reader('r4');
