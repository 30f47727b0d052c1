import { availableParallelism } from 'node:os';
import { defineConfig } from '@playwright/test';
import { findBrowser } from './e2e/support/browser.ts';

export default defineConfig({
  testDir: 'e2e',
  // Each test has its own server and folder.
  fullyParallel: true,
  workers: Math.min(availableParallelism(), 4),
  timeout: 120_000,
  expect: { timeout: 15_000 },
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  projects: [
    { name: 'server', testIgnore: 'site.spec.ts' },
    // Tests of the server's app that are tagged `@both` run against the browser edition too, whose first start takes longer.
    { name: 'site', grep: /site\.spec|@both/, expect: { timeout: 45_000 }, use: { actionTimeout: 45_000 } },
  ],
  use: {
    launchOptions: { executablePath: findBrowser() },
    viewport: { width: 1366, height: 850 },
    contextOptions: { reducedMotion: 'reduce' },
    actionTimeout: 15_000,
    screenshot: 'only-on-failure',
  },
});
