const { AsyncLocalStorage } = require('async_hooks');
const als = new AsyncLocalStorage();
const log = msg => console.log(`[${(als.getStore() || { id: '-' }).id}] ${msg}`);
const pending = [];
async function handler(ms) {
  log('start');
  await new Promise(r => setTimeout(r, ms));
  log('queried');
  pending.push(() => log('callback run elsewhere'));
  await new Promise(setImmediate);
  log('finish');
}
Promise.all([als.run({ id: 'req-1' }, handler, 30), als.run({ id: 'req-2' }, handler, 5)]).then(() => pending.forEach(fn => fn()));
log('listening');
