import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/**/*.test.ts'],
    setupFiles: ['test/support/setup.ts'],
    // Files share loaded modules, which halves the run. No test may leave global state behind.
    isolate: false,
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
