// Promisified timers take their value where the callback would be.
const { promisify } = require('util');
const sleep = promisify(setTimeout);
(async () => {
  setTimeout(() => Promise.resolve().then(() => console.log('one')).then(() => console.log('two')), 20);
  console.log(await sleep(10, 'slept'));
  setImmediate(() => console.log('immediate'));
  console.log(await promisify(setImmediate)('next turn'));
  await sleep(40).then(console.log);
})();
