const fs = require('fs')
const readFile = require('util').promisify(fs.readFile)

const firstExisting = names => names.reduce(
  (p, name, i) => p.catch(err => {
    if (err) console.log('candidate', i - 1, err.code)
    return readFile(name, 'utf8')
  }),
  Promise.reject()
)
firstExisting(['.toolrc', __dirname, __filename]).then(text => {
  console.log(text.split('\n')[0])
  setTimeout(console.log, 0, 'timeout')
  setImmediate(console.log, 'immediate')
})
