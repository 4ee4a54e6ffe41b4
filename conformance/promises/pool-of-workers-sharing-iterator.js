const delay = (ms, v) => new Promise(r => setTimeout(r, ms, v));
async function mapLimit(items, limit, fn) {
  const results = new Array(items.length);
  const entries = items.entries();
  await Promise.all(Array(limit).fill().map(async (_, worker) => {
    for (const [i, item] of entries) {
      results[i] = await fn(item);
      console.log(`worker ${worker} finished #${i}`, results);
    }
  }));
  return results;
}
mapLimit([100, 20, 30, 80], 2, ms => delay(ms, ms / 8)).then(r => console.log(Math.max(...r), r.sort()));
