function debounce(fn, ms) {
  let t
  return (...args) => new Promise(resolve => {
    clearTimeout(t)
    t = setTimeout(() => resolve(fn(...args)), ms)
  })
}
const words = ['promise', 'proxy', 'print']
const search = debounce(async q => words.filter(w => w.startsWith(q)), 20)
const calls = ['p', 'pr', 'pro'].map(q => search(q))
calls.forEach((c, i) => c.then(r => console.log(i, r)))
setTimeout(() => console.log(calls), 80)
