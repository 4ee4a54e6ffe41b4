function debounceAsync(fn, ms) {
  let timer, pending = [];
  return (...args) => new Promise((resolve, reject) => {
    clearTimeout(timer);
    pending.push({ resolve, reject });
    timer = setTimeout(() => {
      const batch = pending;
      pending = [];
      fn(...args).then(v => batch.forEach(p => p.resolve(v)), e => batch.forEach(p => p.reject(e)));
    }, ms);
  });
}
const search = debounceAsync(async q => {
  console.log('searching', JSON.stringify(q));
  return ['react', 'redux', 'rust'].filter(w => w.startsWith(q));
}, 30);

['r', 're', 'rea'].forEach(q => search(q).then(r => console.log(q, '=>', r)));
setTimeout(() => search('ru').then(r => console.log('ru =>', r)), 120);
