const { AsyncLocalStorage } = require('async_hooks');
const als = new AsyncLocalStorage();
const log = msg => console.log(`[${(als.getStore() || {}).id || '-'}] ${msg}`);

async function handler(hops) {
  log('start');
  for (let i = 0; i < hops; i++) await null;
  process.nextTick(log, 'tick');
  await new Promise(setImmediate);
  log('finish');
}
als.run({ id: 'r1' }, handler, 2).then(() => log('outside r1'));
als.run({ id: 'r2' }, () => { handler(0).then(() => log('inside r2')); });
log('main');
