const { AsyncLocalStorage } = require('node:async_hooks');
const EventEmitter = require('node:events');
const als = new AsyncLocalStorage();
const bus = new EventEmitter();

const restore = als.run('subscriber', () => {
  bus.on('msg', () => console.log('listener sees', als.getStore()));
  bus.on('msg', AsyncLocalStorage.bind(() => console.log('bound sees', als.getStore())));
  return AsyncLocalStorage.snapshot();
});
als.run('publisher', async () => {
  await { then(r) { console.log('thenable sees', als.getStore()); r(); } };
  bus.emit('msg');
  restore(() => queueMicrotask(() => console.log('snapshot sees', als.getStore())));
});
