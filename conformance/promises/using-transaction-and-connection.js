const open = name => ({
  name,
  async [Symbol.asyncDispose]() {
    console.log('closing', name);
    await null;
    console.log('closed', name);
  },
});

async function transfer() {
  await using conn = open('connection');
  await using tx = open('transaction');
  using span = { [Symbol.dispose]: () => console.log('span ended') };
  console.log('working with', conn.name, tx.name);
  return 'committed';
}
transfer().then(console.log);
Promise.resolve().then(() => console.log(1)).then(() => console.log(2)).then(() => console.log(3)).then(() => console.log(4));
