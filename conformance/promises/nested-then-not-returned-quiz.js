new Promise(resolve => {
  console.log('outer 0')
  resolve()
}).then(() => {
  console.log('outer 1')
  Promise.resolve()
    .then(() => console.log('inner 1'))
    .then(() => { console.log('inner 2'); return Promise.resolve() })
    .then(() => console.log('inner 3'))
}).then(() => {
  console.log('outer 2')
  return { then: r => { console.log('thenable'); r() } }
}).then(() => {
  console.log('outer 3')
}).then(console.log('outer 4?'))
  .then(() => console.log('outer 5'))
