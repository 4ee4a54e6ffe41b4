import { defineConfig, type UserConfig } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import manifest from '../package.json' with { type: 'json' };
import { companions } from './build/companions.ts';

const source = (file: string): string => `${import.meta.dirname}/${file}`;

const site: UserConfig = {
  // Relative addresses let the site work from any sub-path.
  base: './',
  worker: { format: 'es' },
  plugins: [
    companions(),
    VitePWA({
      strategies: 'injectManifest',
      srcDir: 'src/offline',
      filename: 'sw.ts',
      injectRegister: false,
      manifest: false,
      injectManifest: {
        // The worker sets the engines aside, and fetches each only when its lab is opened.
        globPatterns: ['index.html', 'assets/*.{js,css,svg,wasm}', 'assets/*-latin-wght-*.woff2', 'docs/*'],
        maximumFileSizeToCacheInBytes: Number.MAX_SAFE_INTEGER,
      },
    }),
  ],
  build: {
    // The content security policy admits no inlined fonts.
    assetsInlineLimit: 0,
    chunkSizeWarningLimit: 700,
    license: { fileName: 'licenses.md' },
    // Preloading from any script but the full page's own would add elements to the head of a blog's page.
    modulePreload: {
      polyfill: false,
      resolveDependencies: (_, files, { hostType, hostId }) =>
        hostType === 'html' || hostId.startsWith('assets/index-') ? files : [],
    },
    rolldownOptions: {
      input: { index: source('index.html'), frame: source('embed.html'), 'embed-view': source('src/embed/view.ts') },
      preserveEntrySignatures: 'allow-extension',
      output: { entryFileNames: ({ name }) => (name === 'embed-view' ? '[name].js' : 'assets/[name]-[hash].js') },
    },
  },
};

const loader: UserConfig = {
  base: './',
  build: {
    emptyOutDir: false,
    modulePreload: false,
    rolldownOptions: { input: source('src/embed/loader.ts'), output: { entryFileNames: 'embed.js' } },
  },
};

/** CommonJS, because Node's loader of modules would take a tenth of a whole `cutaway run`. */
const cli: UserConfig = {
  ssr: { noExternal: true, external: Object.keys(manifest.dependencies) },
  build: {
    ssr: source('src/cli/main.ts'),
    outDir: 'lib/cli',
    license: { fileName: 'licenses.md' },
    rolldownOptions: {
      output: {
        format: 'cjs',
        dynamicImportInCjs: false,
        entryFileNames: '[name].cjs',
        chunkFileNames: '[name]-[hash].cjs',
      },
    },
  },
};

export default defineConfig(({ mode }) => ({ loader, cli })[mode] ?? site);
