const tests = [];
const it = (name, fn) => tests.push({ name, fn });
const expect = a => ({ toBe(b) { if (!Object.is(a, b)) throw new Error(`expected ${String(a)} to be ${b}`); } });
it('awaits', async () => expect(await 1).toBe(1));
it('forgets await', () => expect(Promise.resolve(1)).toBe(1));
it('uses done', done => setTimeout(done, 5));
it('unknown matcher', async () => expect([]).toEqual([]));
it('undefined helper', () => flushPromises());
(async () => {
  const tally = { pass: 0, fail: 0 };
  for (const { name, fn } of tests) {
    try {
      await (fn.length ? new Promise(fn) : fn());
      tally.pass++; console.log('✓', name);
    } catch (e) { tally.fail++; console.log('✗', name, '-', e.message); }
  }
  console.log(tally);
})();
