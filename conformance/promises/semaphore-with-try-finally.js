class Semaphore {
  constructor(n) { this.free = n; this.waiters = []; }
  async acquire() {
    if (this.free > 0) { this.free--; return; }
    await new Promise(r => this.waiters.push(r));
  }
  release() {
    const w = this.waiters.shift();
    w ? w() : this.free++;
  }
  async use(fn) {
    await this.acquire();
    try { return await fn(); } finally { this.release(); }
  }
}
const sem = new Semaphore(2);
'ABCDE'.split('').forEach((id, i) => {
  sem.use(async () => {
    console.log('enter', id, 'waiting:', sem.waiters.length);
    if (i === 1) throw new Error('B exploded');
    await null;
    return id.toLowerCase();
  }).then(v => console.log('result', v), e => console.log(e.message));
});
