const { AsyncLocalStorage } = require('async_hooks');
const storage = new AsyncLocalStorage();

const span = (name, fn) => {
  const path = [...(storage.getStore() || []), name];
  return storage.run(path, async () => {
    console.log('>', path.join('/'));
    try { return await fn(); } finally { console.log('<', storage.getStore().join('/')); }
  });
};
span('request', async () => {
  const [user, cart] = await Promise.all([
    span('user', () => span('sql', () => 'ann')),
    span('cart', async () => { throw new Error('miss'); }).catch(() => storage.getStore()),
  ]);
  console.log(user, cart);
});
