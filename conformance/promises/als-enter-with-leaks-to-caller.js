const { AsyncLocalStorage } = require('node:async_hooks');
const tenant = new AsyncLocalStorage();

async function before() { tenant.enterWith('acme'); await null; }
async function after() { await null; tenant.enterWith('globex'); }

tenant.run('root', async () => {
  await after();
  console.log('after():', tenant.getStore());
  await before();
  console.log('before():', tenant.getStore());
  tenant.exit(() => console.log('exit:', tenant.getStore()));
  setTimeout(() => console.log('timer:', tenant.getStore()), 5);
});
console.log('top:', tenant.getStore());
