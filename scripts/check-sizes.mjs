// Fails if an engine has outgrown its budget.
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { promisify } from 'node:util';
import { brotliCompress } from 'node:zlib';
import { fail, root } from './support/process.mjs';

/** In kilobytes, with brotli. docs/performance.md says where these stand against the goals. */
const BUDGETS = { javascript: 660, csharp: 1130, ruby: 500 };

const verdicts = Object.entries(BUDGETS).map(async ([language, most]) => {
  const packed = await promisify(brotliCompress)(readFileSync(path.join(root, 'www', 'wasm', `${language}_bg.wasm`)));
  const size = Math.round(packed.length / 1000);
  console.log(`The ${language} engine takes ${size} KB of its ${most}.`);
  return size <= most;
});
if ((await Promise.all(verdicts)).includes(false)) fail('An engine is over its budget.');
