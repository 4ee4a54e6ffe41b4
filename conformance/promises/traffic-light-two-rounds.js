const lights = [['red', 30], ['green', 20], ['amber', 10]]
const shine = (colour, ms) => new Promise(done => {
  console.log(colour)
  setTimeout(done, ms)
})
function cycle(round) {
  if (round > 2) return Promise.reject('power cut')
  return lights
    .reduce((p, [c, ms]) => p.then(() => shine(c, ms)), Promise.resolve())
    .then(() => cycle(round + 1))
}
cycle(1).then(console.log('called too early')).catch(why => console.error('stopped:', why))
