// Not on: node8, node10, node11
const { AsyncLocalStorage } = require('async_hooks');
const als = new AsyncLocalStorage();
process.on('uncaughtException', error => console.log(error.message, als.getStore()));
process.on('exit', () => console.log('exit', als.getStore()));
als.run('timer', () => setTimeout(() => { throw new Error('thrown'); }, 10));
als.run('tick', () => process.nextTick(() => { throw new Error('thrown'); }));
als.run('interval', () => {
  let beats = 0;
  const interval = setInterval(() => {
    console.log(als.getStore());
    als.enterWith('changed');
    if (++beats === 2) clearInterval(interval);
  }, 40);
});
