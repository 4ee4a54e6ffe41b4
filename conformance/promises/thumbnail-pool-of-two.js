async function pool(limit, items, work) {
  const all = [], running = new Set();
  for (const item of items) {
    const p = Promise.resolve().then(() => work(item));
    all.push(p);
    running.add(p);
    const clean = () => running.delete(p);
    p.then(clean, clean);
    if (running.size >= limit) await Promise.race(running);
  }
  return Promise.all(all);
}
pool(2, ['cat.png', 'ox.gif', 'giraffe.jpg', 'emu.png'], async file => {
  const [base, ext] = file.split('.');
  console.log('start', base);
  for (const _ of base) await _;
  console.log('end', base);
  return { file: `${base}_sm.${ext}`, kb: base.length * 1.5 };
}).then(r => console.log(r));
