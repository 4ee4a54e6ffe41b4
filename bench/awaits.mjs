import { deepEqual, equal } from 'node:assert/strict';
import { run } from 'cutaway';
import { getQuickJS } from 'quickjs-emscripten';
import { print, race } from './timing.mjs';

const SOURCE = `let sum = 0;
(async () => {
  for (let i = 0; i < 100000; i++) sum += await i;
  console.log(sum);
})();`;
const SUM = 4_999_950_000;

/** @returns {Promise<void>} */
export async function awaits() {
  const quickJs = await getQuickJS();
  const times = await race(Array.from({ length: 11 }), {
    'Cutaway, as node26, with its trace': async () => {
      deepEqual((await run({ lab: 'promises', source: SOURCE, runtime: 'node26' })).facts.output, [String(SUM)]);
    },
    'quickjs-emscripten, its own promises': () => {
      const context = quickJs.newContext();
      context
        .unwrapResult(context.evalCode(`const console = { log(value) { globalThis.logged = value; } }; ${SOURCE}`))
        .dispose();
      context.runtime.executePendingJobs();
      equal(context.getProp(context.global, 'logged').consume(context.getNumber), SUM);
      context.dispose();
    },
  });
  print('100,000 awaits', times, (ours, theirs) => `${(ours / theirs).toFixed(2)} times its time`);
}
