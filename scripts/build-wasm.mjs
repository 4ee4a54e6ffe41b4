// Builds www/wasm: one .wasm and its JavaScript glue per language. `--no-opt` leaves out wasm-opt, the slow part, and
// `--language NAME` builds only that language.
import { mkdirSync, readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { parseArgs } from 'node:util';
import { ensureNpmPackages } from './setup/npm.mjs';
import { ensureRustup, ensureWasmBindgen, WASM_TARGET } from './setup/rust.mjs';
import { ensureClang } from './setup/system.mjs';
import { treeSitterFlags } from './setup/tree-sitter.mjs';
import { crates } from './support/cargo.mjs';
import { engineLicenses } from './support/licenses.mjs';
import { fail, packageProgram, root, run, runAside } from './support/process.mjs';
import { unlessDone } from './support/stamp.mjs';

/** Each is a feature of the `cutaway-wasm` crate. The slowest to optimise goes first. */
const LANGUAGES = ['csharp', 'ruby', 'javascript'];

const { values } = parseArgs({
  options: { 'no-opt': { type: 'boolean' }, language: { type: 'string', multiple: true } },
});
const languages = values.language ?? LANGUAGES;
const unknown = languages.find((language) => !LANGUAGES.includes(language));
if (unknown !== undefined) fail(`Unknown language "${unknown}". Valid languages: ${LANGUAGES.join(', ')}.`);
const target = path.resolve(root, process.env.CARGO_TARGET_DIR ?? 'target', WASM_TARGET);
const output = path.join(root, 'www', 'wasm');

await ensureNpmPackages();
mkdirSync(output, { recursive: true });
// The three builds share one output, so Cargo would link each again even if nothing had changed.
await unlessDone(path.join(output, '.stamp'), [...sources(), JSON.stringify(values)], build);

/** @returns {Buffer[]} */
function sources() {
  const files = ['crate', 'scripts', '.cargo']
    .flatMap((folder) => readdirSync(path.join(root, folder), { recursive: true, withFileTypes: true }))
    .flatMap((entry) => (entry.isFile() ? path.join(entry.parentPath, entry.name) : []));
  return [path.join(root, 'Cargo.toml'), path.join(root, 'Cargo.lock'), ...files.sort()].map((file) =>
    readFileSync(file),
  );
}

/** @returns {Promise<void>} */
async function build() {
  ensureRustup('target', WASM_TARGET);
  const { clang, archiver } = ensureClang();
  process.env.CC_wasm32_unknown_unknown ??= clang;
  process.env.AR_wasm32_unknown_unknown ??= archiver;
  const all = crates();
  const cargoFlags = [
    '--release',
    '--package',
    'cutaway-wasm',
    '--target',
    WASM_TARGET,
    ...treeSitterFlags(all, target),
  ];
  // The place of each possible panic is in the wasm, and must not name folders of the machine that built it.
  const registries = new Set(all.flatMap((crate) => (crate.source ? path.resolve(crate.manifest_path, '../..') : [])));
  const remapping = [...registries].map((folder) => `--remap-path-prefix=${folder}/=`);
  cargoFlags.push('--config', `target.${WASM_TARGET}.rustflags=${JSON.stringify(remapping)}`);

  writeFileSync(path.join(output, 'licenses.md'), engineLicenses(all));
  const finishing = [];
  for (const language of languages) {
    await runAside('cargo', ['build', ...cargoFlags, '--no-default-features', '--features', language]);
    const compiled = path.join(target, 'release', 'cutaway_wasm.wasm');
    const inputs = [readFileSync(compiled), readFileSync(new URL(import.meta.url)), String(values['no-opt'])];
    finishing.push(unlessDone(path.join(output, `.${language}-stamp`), inputs, () => bind(language, compiled)));
  }
  await Promise.all(finishing);
}

/**
 * Works in a staging folder, so that an interrupted build never leaves new glue beside an old .wasm.
 * @param {string} language
 * @param {string} compiled
 * @returns {Promise<void>}
 */
async function bind(language, compiled) {
  const staging = path.join(target, 'bound', language);
  // The reset function is how the API gets a fresh instance after a trap.
  const flags = ['--target', 'web', '--experimental-reset-state-function', '--omit-default-module-path'];
  run(ensureWasmBindgen(), [compiled, ...flags, '--out-dir', staging, '--out-name', language]);
  if (!values['no-opt']) {
    console.log(`Optimising the ${language} engine.`);
    const wasm = path.join(staging, `${language}_bg.wasm`);
    // Packing cuts the runs of zeros out of a parser's tables, which then compress far worse.
    const passes = ['-Os', '--skip-pass=memory-packing'];
    // Left alone, it inlines rare paths into hot functions, which then take longer to compile and run slower.
    passes.push('--one-caller-inline-max-function-size=100');
    // The first kilobyte is the far end of the stack. Functions with like names are alike, and compress well together.
    passes.push('--low-memory-unused', '--reorder-functions-by-name');
    await runAside(packageProgram('wasm-opt'), [...passes, wasm, '--output', wasm]);
  }
  for (const file of readdirSync(staging)) renameSync(path.join(staging, file), path.join(output, file));
}
