const assert = require('assert');
const tests = [];
const test = (name, fn) => tests.push({ name, fn });
test('resolves', async () => assert.strictEqual(await Promise.resolve(2), 2));
test('deep', async () => assert.deepStrictEqual(await Promise.all([1, { a: [2] }]), [1, { a: [2] }]));
test('callback', done => setTimeout(done, 5));
test('fails', async () => assert.ok(await false, 'expected truthy'));
test('hangs', () => new Promise(() => {}));
const timeout = ms => new Promise((_, rej) => setTimeout(() => rej(new Error(`timeout of ${ms}ms exceeded`)), ms));
(async () => {
  let failed = 0;
  for (const { name, fn } of tests) {
    try {
      await Promise.race([fn.length ? new Promise(fn) : fn(), timeout(40)]);
      console.log('✓', name);
    } catch (e) {
      failed++;
      console.log('✗', name, '-', e.message, e.code);
    }
  }
  console.log('%d passing, %d failing', tests.length - failed, failed);
})();
