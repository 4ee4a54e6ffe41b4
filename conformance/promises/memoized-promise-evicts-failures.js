function memo(fn) {
  const cache = new Map();
  const wrapped = key => {
    if (!cache.has(key)) {
      cache.set(key, fn(key).catch(err => { cache.delete(key); throw err; }));
    }
    return cache.get(key);
  };
  return Object.assign(wrapped, { cache });
}
let calls = 0;
const rate = memo(async cur => {
  if (++calls === 2) throw new Error(`no rate for ${cur}`);
  return (calls * 1.1).toFixed(2);
});
console.log(rate('EUR') === rate('EUR'));
rate('GBP').catch(e => { console.log(e.message); return rate('GBP'); }).then(v => {
  console.log(v, calls);
  console.log(rate.cache);
});
