class Loader {
  constructor(batch) { this.batch = batch; this.queue = []; this.cache = new Map(); }
  load(key) {
    if (this.cache.has(key)) return this.cache.get(key);
    const promise = new Promise((resolve, reject) => {
      if (this.queue.push({ key, resolve, reject }) === 1) Promise.resolve().then(() => process.nextTick(() => this.dispatch()));
    });
    this.cache.set(key, promise);
    return promise;
  }
  async dispatch() {
    const jobs = this.queue.splice(0);
    const values = await this.batch(jobs.map(j => j.key));
    jobs.forEach((j, i) => (values[i] instanceof Error ? j.reject : j.resolve)(values[i]));
  }
}
const loader = new Loader(async keys => {
  console.log('SELECT * WHERE id IN (%s)', keys.join(', '));
  return keys.map(id => (id > 20 ? new Error(`missing ${id}`) : { id, boss: id * 10 }));
});
async function bossOf(id) {
  const { boss } = await loader.load(id);
  return loader.load(boss);
}
[1, 2, 1, 3].forEach(id => bossOf(id).then(b => console.log('%d -> %j', id, b), e => console.log(id, e.message)));
