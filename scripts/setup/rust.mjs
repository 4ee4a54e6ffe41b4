import { readFileSync } from 'node:fs';
import { homedir } from 'node:os';
import path from 'node:path';
import { ask, fail, root, run } from '../support/process.mjs';

export const WASM_TARGET = 'wasm32-unknown-unknown';

/**
 * @param {'target' | 'component'} kind
 * @param {string} name
 * @returns {void}
 */
export function ensureRustup(kind, name) {
  const installed = ask('rustup', [kind, 'list', '--installed']);
  if (installed === undefined) fail('Building Cutaway needs Rust. Install it from https://rustup.rs and try again.');
  if (!installed.split('\n').some((line) => line.startsWith(name))) run('rustup', [kind, 'add', name]);
}

/**
 * The wasm-bindgen program must have exactly the version of the crate that the wasm links.
 * @returns {string} The program to run.
 */
export function ensureWasmBindgen() {
  const lock = readFileSync(path.join(root, 'Cargo.lock'), 'utf8');
  const version = lock.match(/name = "wasm-bindgen"\s+version = "(.+)"/)?.[1] ?? fail('Cargo.lock lacks wasm-bindgen.');
  const folder = path.join(homedir(), '.cache', 'cutaway', `wasm-bindgen-${version}`);
  const cached = path.join(folder, 'bin', 'wasm-bindgen');
  const found = [cached, 'wasm-bindgen'].find((program) => ask(program, ['--version'])?.split(' ')[1] === version);
  if (found) return found;

  console.log(`Installing wasm-bindgen ${version} into ${folder}. This happens once.`);
  // A debug build of it compiles several times sooner, and is fast enough.
  const flags = ['--locked', '--debug', '--bin', 'wasm-bindgen', '--root', folder];
  run('cargo', ['install', `wasm-bindgen-cli@${version}`, ...flags]);
  return cached;
}
