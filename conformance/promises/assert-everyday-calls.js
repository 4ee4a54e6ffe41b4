// What assert throws, and how many ticks its asynchronous assertions take.
const assert = require('assert');
const report = error => console.log(String(error), error.code, error instanceof assert.AssertionError);
const attempt = action => { try { action(); console.log('holds'); } catch (error) { report(error); } };
const fail = () => { throw new TypeError('bad'); };
[
  () => assert(1), () => assert.ok(0, 'falsy'), () => assert.equal(1, '1'), () => assert.equal(1, '2'), () => assert.notEqual(1, 1),
  () => assert.equal(NaN, NaN), () => assert.strictEqual(1, 2), () => assert.strictEqual('a', 'b', 'mine'),
  () => assert.notStrictEqual(1, 1, new RangeError('own')), () => assert.deepEqual({ a: [1] }, { a: ['1'] }),
  () => assert.deepStrictEqual(new Map([[1, { a: 1 }]]), new Map([[1, { a: 1 }]])), () => assert.notDeepStrictEqual([], [], 'same'),
  () => assert.fail('stop'), () => assert.ifError(null), () => assert.ifError(new Error('passed on')),
  () => assert.throws(fail), () => assert.throws(fail, TypeError), () => assert.throws(fail, /bad/),
  () => assert.throws(fail, error => error.message === 'bad'), () => assert.throws(() => {}, TypeError, 'none'),
  () => assert.throws(fail, RangeError, 'class'), () => assert.throws(fail, /good/, 'pattern'), () => assert.doesNotThrow(fail),
  () => console.assert(false, 'printed %s', 'or thrown'),
].forEach(attempt);
if (assert.match) {
  attempt(() => assert.match('abc', /b/));
  try { assert.strictEqual(1, 2); } catch (error) { console.log(error); }
}
if (assert.rejects) {
  attempt(() => assert.strict.equal(1, '1'));
  assert.rejects(Promise.reject(new Error('x')), { name: 'Error', message: /x/ }).then(() => console.log('rejects'));
  assert.rejects(async () => {}, TypeError).catch(report);
  assert.rejects(fail).catch(report);
  assert.doesNotReject(async () => fail()).catch(report);
  assert.doesNotReject(Promise.resolve()).then(() => console.log('does not reject'));
  [1, 2, 3, 4, 5, 6, 7, 8].reduce((chain, n) => chain.then(() => console.log(n)), Promise.resolve());
}
