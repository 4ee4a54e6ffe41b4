const tick = () => new Promise(resolve => process.nextTick(resolve));
const immediate = () => new Promise(resolve => setImmediate(resolve));

async function loop(name, pause) {
  for (let i = 0; i < 3; i++) {
    await pause();
    console.log(name, i);
  }
}
loop('immediate', immediate);
loop('tick', tick);
loop('null', () => null);
process.nextTick(() => console.log('bare tick'));
