import AxeBuilder from '@axe-core/playwright';
import { test as base, expect, type Page } from '@playwright/test';
import { type App, startApp } from './server.ts';
import { startSite } from './site.ts';

export { tableOn } from './table.ts';
export { expect };

export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

/** Collects what no page may do: throw, break the content security policy, or ask another host for anything. */
function watchForFaults(page: Page, origin: string): string[] {
  const faults: string[] = [];
  page.on('pageerror', (error) => faults.push(error.message));
  page.on('console', (message) => /Content Security Policy/i.test(message.text()) && faults.push(message.text()));
  page.on('request', (request) => {
    const url = request.url();
    if (/^https?:/.test(url) && new URL(url).origin !== origin) faults.push(`Asked for ${url}`);
  });
  return faults;
}

/** Each test gets a server of its own, or the browser edition, as `app`, and fails if its page commits a fault. */
export const test = base.extend<{ app: App; join(link: string, device?: object): Promise<Page> }>({
  async app({ page, context }, use, { project }) {
    const app = project.name === 'site' ? await startSite(context) : await startApp();
    const faults = watchForFaults(page, app.origin);
    await use(app);
    await page.close();
    await app.close();
    expect(faults).toEqual([]);
  },
  /** Opens a link on another device, which is a phone unless another is given. */
  async join({ app, browser, context }, use, { project }) {
    const devices: { page: Page; faults: string[] }[] = [];
    await use(async (link, device = PHONE) => {
      // With no relay, a link to the browser edition opens only in the GM's browser.
      const own = project.name === 'site' ? context : await browser.newContext({ ...device, reducedMotion: 'reduce' });
      const page = await own.newPage();
      if (own === context) await page.setViewportSize({ ...PHONE, ...device }.viewport);
      devices.push({ page, faults: watchForFaults(page, app.origin) });
      await page.goto(link);
      return page;
    });
    for (const { page } of devices) await (page.context() === context ? page : page.context()).close();
    expect(devices.flatMap(({ faults }) => faults)).toEqual([]);
  },
});

/** Fails if axe finds anything on the screen as it stands, or if the page is wider than the window. */
export async function expectAccessible(page: Page): Promise<void> {
  // On a phone, React Aria keeps a dialog unseen until the keyboard has had time to open.
  await expect(page.locator('[data-part=loading], [data-part=backdrop][style*="opacity: 0"]')).toHaveCount(0);
  // Left alone, the builder sends the whole of axe to the page twice for every check.
  const hasAxe = await page.evaluate(() => 'axe' in window);
  const { violations } = await new AxeBuilder({ page, axeSource: hasAxe ? 'undefined' : undefined })
    .setLegacyMode()
    .options({ resultTypes: ['violations'] })
    .analyze();
  const found = violations.flatMap(({ id, nodes }) =>
    nodes.map(({ html, failureSummary }) => `${id}: ${html.slice(0, 160)} ${failureSummary}`),
  );
  expect(found).toEqual([]);
  const overflow = await page
    .locator('html, main')
    .evaluateAll((all) => all.map((each) => each.scrollWidth - each.clientWidth));
  expect(Math.max(...overflow), 'pixels past the right edge').toBeLessThanOrEqual(0);
}
