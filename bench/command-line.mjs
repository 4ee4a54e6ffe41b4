import { execFileSync } from 'node:child_process';
import path from 'node:path';
import { root } from '../scripts/support/process.mjs';
import { CLI } from '../scripts/support/site.mjs';
import { BARE, print, race } from './timing.mjs';

/** @returns {Promise<void>} */
export async function commandLine() {
  const file = path.join(root, 'playground-examples', 'promises', 'await-against-two-thens.js');
  const times = await race(Array.from({ length: 21 }), {
    'cutaway run, three runtimes': () => execFileSync(process.execPath, [CLI, 'run', file], BARE),
    'node on the same file': () => execFileSync(process.execPath, [file], BARE),
  });
  print('The command line', times, (ours, node) => `${(ours - node).toFixed(0)} ms beyond Node's own start`);
}
