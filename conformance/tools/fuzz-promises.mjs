// Compares the built package with real runtimes on generated programs, and shrinks each disagreement.
//
//   node fuzz-promises.mjs [--first SEED] [--count N] --runtime node8=PATH ...
//
// Exits with 1 if any program gives a different answer, or none.
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { isDeepStrictEqual, parseArgs } from 'node:util';
import { assemble, generateLines } from './generate-promises.mjs';
import { declined, loadProduct } from './product.mjs';

const RECORDER = fileURLToPath(new URL('./record-promises.mjs', import.meta.url));
const BATCH = 50;

const { values } = parseArgs({
  options: {
    first: { type: 'string', default: '1' },
    count: { type: 'string', default: '2000' },
    runtime: { type: 'string', multiple: true, default: [] },
  },
});
const { run } = await loadProduct();

/**
 * For each program, the runtimes on which we differ.
 * @param {string[][]} programs
 * @param {string[]} runtimes
 */
async function disagreements(programs, runtimes) {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'fuzz-'));
  const files = programs.map((_, index) => path.join(folder, `${index}.js`));
  for (const [index, lines] of programs.entries()) fs.writeFileSync(files[index], assemble(lines));
  const options = runtimes.flatMap((spec) => ['--runtime', spec]);
  spawnSync(process.execPath, [RECORDER, '--runs', '1', ...options, ...files], { stdio: 'inherit' });
  const recordings = files.map((file) => JSON.parse(fs.readFileSync(`${file}on`, 'utf8')));
  fs.rmSync(folder, { recursive: true });

  const compare = async (/** @type {string[]} */ lines, /** @type {number} */ index) => {
    const found = [];
    for (const [runtime, real] of Object.entries(recordings[index])) {
      const report = await run({ lab: 'promises', source: assemble(lines), runtime });
      const facts = report.facts.syntaxError ? { syntaxError: true } : report.facts;
      const ours = declined(report) ? report.diagnostics[0].message : facts;
      if (!isDeepStrictEqual(ours, real)) found.push({ runtime, real, ours });
    }
    return found;
  };
  return Promise.all(programs.map(compare));
}

/**
 * Drops lines for as long as the disagreement stays.
 * @param {string[]} lines
 * @param {{ runtime: string }} found
 */
async function shrink(lines, found) {
  const smaller = lines.map((_, dropped) => lines.filter((_, index) => index !== dropped));
  const results = await disagreements(
    smaller,
    values.runtime.filter((spec) => spec.startsWith(`${found.runtime}=`)),
  );
  const index = results.findIndex((result) => result.length);
  return index < 0 ? { lines, ...found } : shrink(smaller[index], results[index][0]);
}

const seeds = Array.from({ length: Number(values.count) }, (_, index) => Number(values.first) + index);
let failed = 0;
for (let start = 0; start < seeds.length; start += BATCH) {
  const batch = seeds.slice(start, start + BATCH);
  for (const [index, found] of (await disagreements(batch.map(generateLines), values.runtime)).entries()) {
    if (!found.length) continue;
    failed++;
    const { lines, real, ours } = await shrink(generateLines(batch[index]), found[0]);
    console.log(`seed ${batch[index]} on ${found.map(({ runtime }) => runtime).join(', ')}\n${lines.join('\n')}`);
    console.log(`  real ${JSON.stringify(real)}\n  ours ${JSON.stringify(ours)}\n`);
  }
}
console.log(`${seeds.length - failed} passed, ${failed} failed`);
process.exitCode = failed ? 1 : 0;
