import { defineConfig } from 'vitest/config';
import usual from './vitest.config.ts';

// Only the tests that run the rules in this process, and quickly. A rule set alone meets only its own.
const ruleSet = /rulesets\/(\w+)/.exec(process.env.MUTATE_ONLY ?? '')?.[1];
const ALL = ['dice', 'odds', 'lab', 'core', 'wfrp1e', 'magick', 'wizards', 'wfrp2e', 'whent'];
const folders = ruleSet === 'wfrp1e' ? ['wfrp1e', 'magick'] : ruleSet ? [ruleSet] : ALL;

export default defineConfig({
  ...usual,
  test: {
    ...usual.test,
    setupFiles: ['test/support/setup.ts', 'test/support/preload.ts'],
    env: { PRELOAD: folders.join() },
    include: [...folders.map((folder) => `test/${folder}/**/*.test.ts`), 'test/scenes.test.ts'],
    exclude: ['**/command-line.test.ts'],
  },
});
