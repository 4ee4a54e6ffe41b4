import { spawn } from 'node:child_process';
import { once } from 'node:events';
import path from 'node:path';
import { root } from './process.mjs';

export const CLI = path.join(root, 'www', 'lib', 'cli', 'main.cjs');

/**
 * Starts `cutaway serve` on a free port, for the tests and the benchmark.
 * @returns {Promise<{ url: string, stop: () => void }>}
 */
export async function serveSite() {
  const server = spawn(process.execPath, [CLI, 'serve', '--port', '0'], { stdio: ['ignore', 'pipe', 'inherit'] });
  const [greeting] = await Promise.race([once(server.stdout, 'data'), once(server, 'exit')]);
  const url = String(greeting).match(/http:\S+/)?.[0];
  if (!url) throw new Error('cutaway serve did not start.');
  return { url, stop: () => void server.kill() };
}
