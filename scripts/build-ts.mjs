// Builds www/lib (the API and the command line) and www/dist (the site) on the www/wasm that is already there.
import { chmodSync, existsSync, rmSync } from 'node:fs';
import path from 'node:path';
import { ensureNpmPackages } from './setup/npm.mjs';
import { fail, root, runPackage } from './support/process.mjs';

const www = path.join(root, 'www');
if (!existsSync(path.join(www, 'wasm'))) fail('www/wasm is not built yet. Run: npm run build');

await ensureNpmPackages();
rmSync(path.join(www, 'lib'), { recursive: true, force: true });
runPackage('tsc', ['--project', 'www/tsconfig.lib.json']);
runPackage('rolldown', ['--config', 'www/rolldown.config.ts', '--logLevel', 'warn']);
for (const mode of ['production', 'loader', 'cli']) {
  runPackage('vite', ['build', 'www', '--mode', mode, '--logLevel', 'warn']);
}
chmodSync(path.join(www, 'lib', 'cli', 'main.cjs'), 0o755);
