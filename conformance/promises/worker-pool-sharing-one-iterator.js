const jobs = ['resize', 'crop', 'blur', 'sharpen', 'export'];

async function work(name) {
  for (let i = 0; i < name.length % 4; i++) await null;
  return name.toUpperCase();
}

async function pool(items, size) {
  const iter = items.entries();
  const out = [];
  const workers = Array(size).fill(iter).map(async (it, w) => {
    for (const [i, item] of it) {
      console.log(`worker ${w} takes #${i} ${item}`);
      out[i] = await work(item);
    }
    console.log(`worker ${w} idle`, out);
  });
  await Promise.all(workers);
  return out;
}

pool(jobs, 2).then(r => console.log(r.join(' | ')));
