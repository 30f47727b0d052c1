import { defineConfig } from 'vitest/config';
import usual from './vitest.config.ts';

// Only the tests that run the rules in this process, and quickly.
const FOLDERS = 'dice,odds,lab,core,wfrp1e,magick,wizards,wfrp2e,whent';

export default defineConfig({
  ...usual,
  test: {
    ...usual.test,
    setupFiles: ['test/support/setup.ts', 'test/support/preload.ts'],
    include: [`test/{${FOLDERS}}/**/*.test.ts`, 'test/scenes.test.ts'],
    exclude: ['**/command-line.test.ts'],
  },
});
