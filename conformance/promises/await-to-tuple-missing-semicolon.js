const to = p => p.then(v => [null, v], e => [e])
const parse = async s => JSON.parse(s)
async function good() {
  const [err, data] = await to(parse('{"a":{"b":{"c":{"d":1}}}}'))
  console.log(err, data)
  const [err2] = await to(parse(''))
  console.log(err2.name, err2.message)
}
async function noAwait() {
  const [err, data] = to(parse('1'))
}
async function noSemi() {
  const rows = await parse('[1]')
  [0, 1].forEach(n => console.log(n))
}
good()
noAwait().catch(e => console.log(e.message))
noSemi().catch(e => console.log(e.message))
