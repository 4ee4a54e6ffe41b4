const promisify = fn => (...args) => new Promise((resolve, reject) =>
  fn(...args, (err, ...vals) => err ? reject(err) : resolve(vals.length > 1 ? vals : vals[0])))

function divide (a, b, cb) {
  if (b === 0) cb('division by zero')
  cb(null, Math.floor(a / b), a % b)
  console.log('divide returned', a, b)
}
const div = promisify(divide)

div(7, 2).then(([q, r]) => console.log({ q, r }))
div(1, 0).catch(console.log)
div(5).catch(e => console.log(e.message))
divide(1, 0, (...got) => console.log('callback', got))
