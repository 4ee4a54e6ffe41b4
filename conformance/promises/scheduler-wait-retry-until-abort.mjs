import { setTimeout as wait } from 'node:timers/promises';

const ac = new AbortController();
ac.signal.addEventListener('abort', () => console.log('abort listener'));
const flaky = async n => { if (n === 2) ac.abort(new Error('shutdown')); throw new Error(`fail ${n}`); };

try {
  for (let n = 1; ; n++) {
    await flaky(n).catch(e => console.log(e.message));
    await wait(10 * n, null, { signal: ac.signal });
  }
} catch (e) {
  console.log(e.name, '|', e.message, '|', e.cause?.message);
}
