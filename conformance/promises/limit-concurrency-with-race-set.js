async function asyncPool(limit, items, fn) {
  const all = [];
  const running = new Set();
  for (const item of items) {
    const p = Promise.resolve().then(() => fn(item));
    all.push(p);
    running.add(p);
    const clean = () => running.delete(p);
    p.then(clean, clean);
    if (running.size >= limit) await Promise.race(running);
  }
  return Promise.all(all);
}
asyncPool(2, [3, 1, 0, 2], async n => {
  console.log('start', n);
  for (let i = 0; i < n * 2; i++) await i;
  console.log('end', n);
  return n ** 2;
}).then(r => console.log(r));
