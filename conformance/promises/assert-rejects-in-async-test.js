const assert = require('assert');
const withdraw = async n => { if (n > 50) throw new RangeError('insufficient funds'); return 50 - n; };

(async () => {
  await assert.rejects(withdraw(80), RangeError);
  console.log('rejects: ok');
  await assert.rejects(() => withdraw(10)).catch(e => console.log(e.code, e.message));
  try {
    assert.throws(() => { withdraw(99).catch(() => {}); });
  } catch (e) {
    console.log('throws cannot see rejections:', e.message);
  }
  assert.strictEqual(await withdraw(20), 30);
  console.log('all good');
})().catch(e => console.log('failed', e.message));
