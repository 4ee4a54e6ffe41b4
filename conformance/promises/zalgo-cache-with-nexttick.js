const cache = {}
function lookup(key, cb) {
  if (key in cache) return cb(cache[key])
  process.nextTick(() => cb(cache[key] = key.length))
}
const lookupP = key => new Promise(r => lookup(key, r))
lookup('alpha', v => {
  console.log('cold', v)
  lookup('alpha', v => console.log('warm', v))
  lookupP('alpha').then(v => console.log('warm promise', v))
  lookup('be', v => console.log('cold again', v))
  console.log('end of callback')
})
lookupP('gamma!').then(v => console.log('cold promise', v, cache))
Promise.resolve().then(() => console.log('plain promise'))
