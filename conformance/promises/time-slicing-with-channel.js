const channel = new MessageChannel()
const yieldToHost = () => new Promise(r => { channel.port1.onmessage = () => r(); channel.port2.postMessage(null) })
async function render(rows) {
  for (let i = 0; i < rows.length; i += 2) {
    console.log('slice', rows.slice(i, i + 2))
    queueMicrotask(() => console.log('commit', i))
    await yieldToHost()
  }
  channel.port1.close()
}
render([...'hello']).then(() => console.log('painted'))
console.log('scheduled')
