async function deep(v) {
  v = await v;
  if (Array.isArray(v)) return Promise.all(v.map(deep));
  if (v && v.constructor === Object) {
    const out = {};
    await Promise.all(Object.keys(v).map(async k => { out[k] = await deep(v[k]); }));
    return out;
  }
  return v;
}
deep({
  author: Promise.resolve({ name: 'Le Guin', born: Promise.resolve(1929) }),
  tags: ['sf', Promise.resolve('classic')],
  title: Promise.resolve('The Dispossessed'),
  pages: 341,
}).then(book => console.log(book));
