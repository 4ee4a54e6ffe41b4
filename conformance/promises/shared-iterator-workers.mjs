const entries = ['resize', 'crop', 'bad', 'blur', 'tint'].entries();
const results = new Map();
async function worker(id) {
  for (const [i, op] of entries) {
    console.log(`w${id} takes`, op);
    if (op === 'bad') throw new Error(`job ${i} failed`);
    results.set(op, await (id ? i : (async () => Promise.resolve(i))()));
  }
  return id;
}
const report = await Promise.allSettled(Array.from({ length: 2 }, (_, id) => worker(id)));
console.log(report.map(r => r.reason?.message ?? r.value));
console.log(results);
