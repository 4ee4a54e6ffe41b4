function loader(batchFn) {
  let queue = [];
  const cache = new Map();
  return key => {
    if (!cache.has(key)) cache.set(key, new Promise(resolve => {
      if (queue.push({ key, resolve }) > 1) return;
      Promise.resolve().then(async () => {
        const jobs = queue;
        queue = [];
        (await batchFn(jobs.map(j => j.key))).forEach((v, i) => jobs[i].resolve(v));
      });
    }));
    return cache.get(key);
  };
}
const load = loader(async ids => (console.log('batch', ids), ids.map(id => ({ id, boss: id * 10 }))));
[1, 2, 1, 3].forEach(async (id, i) => {
  if (i === 3) await null;
  const u = await load(id);
  console.log(i, await load(u.boss));
});
