import { defineConfig } from 'vitest/config';

export default defineConfig({
  cacheDir: '../node_modules/.vite',
  test: {
    root: import.meta.dirname,
    include: ['test/unit/**/*.test.ts'],
    // Only a guard against hanging: no test is about time.
    testTimeout: 120_000,
    // The tests load the built package as Node does.
    server: { deps: { external: [/\/www\/(lib|wasm)\//] } },
  },
});
