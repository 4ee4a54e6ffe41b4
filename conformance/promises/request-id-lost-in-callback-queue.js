const { AsyncLocalStorage, AsyncResource } = require('async_hooks');
const als = new AsyncLocalStorage();
const log = msg => console.log(`[${als.getStore() || '-'}] ${msg}`);
const queue = [];
async function handle(id) {
  log('begin');
  queue.push(() => log('plain cb for ' + id), AsyncResource.bind(() => log('bound cb for ' + id)));
  await new Promise(r => queue.push(r));
  log('resumed');
  process.nextTick(log, 'tick');
}
['r1', 'r2'].forEach(id => als.run(id, handle, id));
setImmediate(() => als.run('pool', () => queue.forEach(f => f())));
log('listening');
