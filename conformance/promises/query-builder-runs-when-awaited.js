class Query {
  constructor(table) { this.parts = [`select * from ${table}`] }
  where(o) {
    this.parts.push('where ' + Object.entries(o).map(([k, v]) => `${k} = ${JSON.stringify(v)}`).join(' and '))
    return this
  }
  then(ok, fail) {
    console.log('SQL>', this.parts.join(' '))
    return Promise.resolve([{ id: 1 }]).then(ok, fail)
  }
}
async function base() { return new Query('posts') }
async function main() {
  console.log(await new Query('users').where({ name: 'Li', active: true }))
  const q = await base()
  return q.where({ draft: false })
}
main().catch(e => console.log(`${e}`))
Promise.resolve().then(() => console.log('x')).then(() => console.log('y')).then(() => console.log('z'))
