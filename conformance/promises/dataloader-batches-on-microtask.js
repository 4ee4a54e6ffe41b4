class Loader {
  constructor(batchFn) {
    this.batchFn = batchFn;
    this.cache = new Map();
    this.queue = [];
  }
  load(key) {
    if (this.cache.has(key)) return this.cache.get(key);
    const p = new Promise(resolve => {
      if (this.queue.push({ key, resolve }) === 1) Promise.resolve().then(() => this.flush());
    });
    this.cache.set(key, p);
    return p;
  }
  async flush() {
    const q = this.queue.splice(0);
    const rows = await this.batchFn(q.map(x => x.key));
    q.forEach((x, i) => x.resolve(rows[i]));
  }
}
const users = new Loader(async ids => {
  console.log('batch', ids);
  return ids.map(id => ({ id, boss: id + 10 }));
});
async function show(id, lag) {
  while (lag--) await null;
  const u = await users.load(id);
  const boss = await users.load(u.boss);
  console.log(`${u.id} reports to ${boss.id}`);
}
show(1, 0); show(2, 0); show(1, 1); show(3, 2);
