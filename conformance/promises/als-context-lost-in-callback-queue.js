const { AsyncLocalStorage, AsyncResource } = require('async_hooks');
const ctx = new AsyncLocalStorage();
const waiting = [];

for (const user of ['ann', 'ben']) {
  ctx.run(user, () => {
    waiting.push(() => console.log('plain', user, ctx.getStore()));
    waiting.push(AsyncResource.bind(() => console.log('bound', user, ctx.getStore())));
    new Promise(r => waiting.push(r)).then(() => console.log('promise', user, ctx.getStore()));
  });
}
ctx.run('pool', () => setTimeout(() => waiting.forEach(fn => fn()), 5));
