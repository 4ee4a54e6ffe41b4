let ticks = 0, micro = 0

function tick () {
  console.log('tick', ++ticks)
  if (ticks < 3) process.nextTick(tick)
}
function microtask () {
  console.log('micro', ++micro)
  process.nextTick(() => console.log('tick queued by micro; micro =', micro))
  if (micro < 3) Promise.resolve().then(microtask)
}
setImmediate(() => console.log('immediate', { ticks, micro }))
Promise.resolve().then(microtask)
process.nextTick(tick)
