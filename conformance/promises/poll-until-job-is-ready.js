const statuses = ['queued', 'running', 'running', 'done'][Symbol.iterator]()
const getStatus = () => Promise.resolve(statuses.next().value)

const poll = ({ fn, until, interval, max }) => {
  let tries = 0
  const exec = async (resolve, reject) => {
    const result = await fn()
    console.log(`try ${++tries}:`, result)
    if (until(result)) resolve({ result, tries })
    else if (tries === max) reject(new Error('Exceeded max attempts'))
    else setTimeout(exec, interval, resolve, reject)
  }
  return new Promise(exec)
}
const opts = { fn: getStatus, until: s => s === 'done', interval: 10, max: 4 }
poll(opts).then(console.log).then(() => poll({ ...opts, max: 2 })).catch(e => console.error(e.message))
