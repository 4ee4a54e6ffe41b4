import { defineConfig } from 'vite';

export default defineConfig({
  // Relative addresses let the site work from any sub-path.
  base: './',
  worker: { format: 'es' },
  build: {
    // The content security policy admits no inlined fonts.
    assetsInlineLimit: 0,
    chunkSizeWarningLimit: 700,
    license: { fileName: 'licenses.md' },
    modulePreload: { polyfill: false },
  },
});
