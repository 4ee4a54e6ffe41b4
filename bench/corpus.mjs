import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { run } from 'cutaway';
import { root } from '../scripts/support/process.mjs';
import { BARE, print, race } from './timing.mjs';

/** @returns {Promise<void>} */
export async function corpus() {
  const folder = path.join(root, 'conformance', 'promises');
  // The snippets that only a browser can run have no recording of Node.
  const files = readdirSync(folder)
    .filter((name) => !name.endsWith('.json'))
    .map((name) => path.join(folder, name))
    .filter((file) => 'node20' in JSON.parse(readFileSync(file.replace(/\.\w+$/, '.json'), 'utf8')));

  // One after the other rather than in turns: starting a process write-protects this one's memory, and the page
  // faults would be counted as ours.
  const ours = await race(files, {
    'Cutaway, as node20': (file) =>
      run({
        lab: 'promises',
        source: readFileSync(file, 'utf8'),
        runtime: file.endsWith('.mjs') ? 'node20+module' : 'node20',
      }),
  });
  const real = await race(files, {
    // On standard input, so that this package's "type" does not turn scripts into modules.
    'starting node on it': (file) =>
      spawnSync(process.execPath, [`--input-type=${file.endsWith('.mjs') ? 'module' : 'commonjs'}`], {
        ...BARE,
        input: readFileSync(file),
      }),
  });
  const bare = await race(files.slice(0, 21), {
    'starting node on nothing': () => spawnSync(process.execPath, [], { ...BARE, input: '' }),
  });
  print(
    `One corpus snippet (${files.length} of them, each run once)`,
    { ...ours, ...real, ...bare },
    (cutaway, node, empty) =>
      `${(node / cutaway).toFixed(1)} times as fast, and ${(empty / cutaway).toFixed(1)} times against nothing`,
  );
}
