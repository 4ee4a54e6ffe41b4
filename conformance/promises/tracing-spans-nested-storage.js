const { AsyncLocalStorage } = require('async_hooks')
const trace = new AsyncLocalStorage()
const path = () => (trace.getStore() || []).join(' > ') || '(root)'
const span = (name, fn) => trace.run([...(trace.getStore() || []), name], async () => {
  console.log('enter', path())
  try { return await fn() } finally { console.log('leave', path()) }
})
span('GET /', () => Promise.all([
  span('db', () => new Promise(r => setTimeout(r, 10, 'rows'))),
  span('cache', () => ({ then(r) { console.log('thenable in', path()); r('hit') } })),
  span('auth', () => 'user'),
])).then(r => console.log(path(), r))
