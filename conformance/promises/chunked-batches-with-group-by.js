const chunk = (a, n) => Array.from({ length: Math.ceil(a.length / n) }, (_, i) => a.slice(i * n, i * n + n));
const send = async to => { if (!to.includes('@')) throw `bad address ${to}`; return to.split('@')[1]; };

(async () => {
  const results = [];
  for (const [i, batch] of chunk(['a@x.io', 'b', 'c@y.io', 'd@x.io', 'e'], 2).entries()) {
    console.log(`batch ${i + 1}`, batch);
    results.push(...await Promise.allSettled(batch.map(send)));
  }
  console.log(results.at(-1));
  const { fulfilled, rejected } = Object.groupBy(results, r => r.status);
  console.log(new Set(fulfilled.map(r => r.value)), rejected.length);
})().catch(e => console.log('old runtime:', e.message));
