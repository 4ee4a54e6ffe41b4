const open = (name, broken) => ({
  name,
  async [Symbol.asyncDispose]() {
    console.log('release', name);
    if (broken) throw new Error(name + ' stuck');
  },
});
async function save() {
  await using conn = open('conn');
  await using tx = open('tx', true);
  using span = { [Symbol.dispose]: () => console.log('span end') };
  throw new TypeError('bad row');
}
save().catch(e => console.log(e.name, '|', e.error.message, '|', e.suppressed.message));
Promise.resolve().then(() => console.log(1)).then(() => console.log(2)).then(() => console.log(3));
