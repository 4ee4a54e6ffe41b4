const log = (...parts) => console.log(parts.join(' '))
async function hoisted() { return early.name + later.length }
function early() {}
class Base { greet(name) { return 'hi ' + name } }
class Child extends Base {
  constructor() {
    super()
    this.ready = (async () => { await 0; return new.target.name + ' ' + super.greet(arguments[0]) })()
  }
  static async ['com' + 'puted']() { return this.name }
  async greet(name) { return super.greet(await name) + '!' }
}
const object = { async method() { return (async () => ({ arguments }).arguments.length)() }, arrow: async x => x }
async function later(a, b, c = 1) {
  let total = 1
  await null
  total += await 2
  ;[total] = [total * await 3]
  const inner = async function self(n) { return n ? self(n - 1) : typeof self }
  switch (total) {
    case 1: async function inCase() { return 'case' }
    case 9: log(await inCase())
  }
  log(total, await inner(2), inner.name, object.arrow.name, object.method.name, `${await 'in'} template`)
  log(await hoisted(), await new Child('you').ready, await Child.computed(), await new Child().greet('me'))
  log(await object.method(1, 2, 3), await eval('(async () => total + await 1)()'), await (0, eval)('(async () => typeof total)()'))
  log(object.arrow, object.method, Child.prototype.greet, function () { return log(1) })
}
later()
