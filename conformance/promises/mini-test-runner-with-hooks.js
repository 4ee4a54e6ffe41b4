const tests = [];
const test = (name, fn) => tests.push({ name, fn });
const expect = got => ({
  toBe(want) { if (!Object.is(got, want)) throw new Error(`expected ${want}, got ${got}`); },
  get resolves() { return { toBe: want => got.then(v => expect(v).toBe(want)) }; },
});
test('sync', () => expect(0.1 + 0.2).toBe(0.3));
test('async', async () => expect(await 2).toBe(2));
test('resolves', () => expect(Promise.resolve(1)).resolves.toBe(2));
test('not a promise', () => expect(1).resolves.toBe(1));
test('done callback', done => setTimeout(done, 5));

(async () => {
  let failed = 0;
  for (const { name, fn } of tests) {
    try {
      await (fn.length ? new Promise(fn) : fn());
      console.log('✓', name);
    } catch (e) { failed++; console.log('✗', name, '-', e.message); }
  }
  console.log('%d passed, %d failed', tests.length - failed, failed);
})();
