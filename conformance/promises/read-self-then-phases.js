const fs = require('fs')
fs.readFile(__filename, 'utf8', (err, text) => {
  console.log('read', err, typeof text)
  setTimeout(() => console.log('timeout'), 0)
  setImmediate(() => {
    console.log('immediate 1')
    Promise.resolve().then(() => console.log('micro in immediate'))
    process.nextTick(() => console.log('tick in immediate'))
  })
  setImmediate(() => console.log('immediate 2'))
  Promise.resolve().then(() => process.nextTick(() => console.log('tick from micro'))).then(() => console.log('micro 2'))
  process.nextTick(() => console.log('tick'))
})
