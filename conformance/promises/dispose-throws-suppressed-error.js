class TempDir {
  constructor(name) { this.name = name; }
  async [Symbol.asyncDispose]() {
    throw new Error(`cannot remove ${this.name}`);
  }
}
async function build() {
  await using dir = new TempDir('out');
  await using nothing = null;
  throw new TypeError('compile failed');
}
build().catch(e => {
  console.log(e.name);
  console.log('error:', e.error.message);
  console.log('suppressed:', String(e.suppressed));
});
(async () => { await using x = { close() {} }; })().catch(e => console.log(e.name, e.message));
