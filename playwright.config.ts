import { availableParallelism } from 'node:os';
import { defineConfig } from '@playwright/test';
import { findBrowser } from './e2e/support/browser.ts';

/** Chromium draws its address bar with pages of its own, which cost each test about a second of processor time. */
const ADDRESS_BAR = ['WebUIOmniboxPopup', 'WebUIOmniboxAimPopup', 'SpareRendererForSitePerProcess'];

/** A second `--disable-features` replaces Playwright's, so its list is repeated. */
const PLAYWRIGHTS = `AvoidUnnecessaryBeforeUnloadCheckSync DestroyProfileOnBrowserClose HttpsUpgrades
  HttpsFirstBalancedModeAutoEnable LensOverlay MediaRouter PaintHolding SuppressFullscreenFromUnfocusedView
  ThirdPartyStoragePartitioning AvoidCorsURLLoaderRestartOnRedirect TcpPortRandomizationWin OptimizationHints
  NetworkTimeServiceQuerying AimEnabled PreconnectToSearch`.split(/\s+/);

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
    launchOptions: { executablePath: findBrowser(), args: [`--disable-features=${[...PLAYWRIGHTS, ...ADDRESS_BAR]}`] },
    viewport: { width: 1366, height: 850 },
    contextOptions: { reducedMotion: 'reduce' },
    actionTimeout: 15_000,
    screenshot: 'only-on-failure',
  },
});
