import { resolve } from 'node:path';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  // The example rule set imports the package by name, and must meet the same engine as the tests.
  resolve: { alias: { 'spellwright/rules': resolve('src/library/rules.ts') } },
  test: {
    include: ['test/**/*.test.ts'],
    setupFiles: ['test/support/setup.ts'],
    // Files share loaded modules, which halves the run. No test may leave global state behind.
    isolate: false,
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
