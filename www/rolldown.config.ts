// The API as a few files, since Node spends about a millisecond on each module that it loads.
import { defineConfig } from 'rolldown';
import manifest from '../package.json' with { type: 'json' };

export default defineConfig({
  cwd: import.meta.dirname,
  input: 'src/api/index.ts',
  external: [...Object.keys(manifest.dependencies), /^\.\.\/\.\.\/wasm\//],
  makeAbsoluteExternalsRelative: false,
  platform: 'neutral',
  output: { dir: 'lib/api' },
});
