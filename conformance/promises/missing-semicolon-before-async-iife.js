const delay = ms => new Promise(r => setTimeout(r, ms))

delay(20).then(() => console.log('timer survives?'))
Promise.resolve().then(() => console.log('microtask survives?'))

console.log('starting')

(async () => {
  await delay(5)
  console.log('done')
})()
