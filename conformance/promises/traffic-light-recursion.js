const light = (color, ms) => new Promise(resolve => {
  console.log(color)
  setTimeout(resolve, ms)
})

function cycle (round) {
  if (round > 2) return Promise.resolve(`stopped after ${round - 1} rounds`)
  return light('red', 30)
    .then(() => light('green', 20))
    .then(light.bind(null, 'yellow', 10))
    .then(() => cycle(round + 1))
}
cycle(1).then(console.log)
