// Makes the pictures in docs/images from the built app and the sample campaigns.
import { type BrowserContextOptions, chromium, type Page } from '@playwright/test';
import { findBrowser } from '../e2e/support/browser.ts';
import { startApp } from '../e2e/support/server.ts';
import { tableOn } from '../e2e/support/table.ts';

const DESKTOP = { viewport: { width: 1366, height: 900 } };
const PHONE = { viewport: { width: 390, height: 800 }, hasTouch: true, isMobile: true };

const app = await startApp();
const browser = await chromium.launch({ executablePath: findBrowser() });

async function shoot(name: string, path: string, look: BrowserContextOptions, stage: (page: Page) => Promise<void>) {
  const page = await browser.newPage({ ...look, reducedMotion: 'reduce' });
  await page.goto(app.link(path));
  await stage(page);
  await page.mouse.move(0, 0);
  await page.locator('[aria-busy=true]').first().waitFor({ state: 'detached' });
  await page.evaluate('document.fonts.ready');
  await page.screenshot({ path: `docs/images/${name}.png` });
  await page.close();
}

try {
  const input = { caster: 'Brother Anselm', spell: 'Hammer of Sigmar' };
  await app.api('/campaigns/wfrp2e-sample/commands', {
    type: 'act',
    action: 'cast',
    input,
    rolled: [6, 6, 30],
    thenRoll: true,
    ask: false,
  });
  await shoot('table', '/c/wfrp2e-sample', DESKTOP, async (page) => {
    const table = tableOn(page);
    await table.pick('Ilsabet Krohn', 'Fire Ball', 'Cultist 1');
    await table.region('Consequences').getByText('Wounds dealt').waitFor();
  });
  await shoot('map', '/c/wfrp2e-sample/map', DESKTOP, async (page) => {
    await page.getByLabel('Spell', { exact: true }).selectOption({ label: 'Cinder Burst' });
    await page.getByRole('list', { name: 'Caught' }).getByText('%').first().waitFor();
  });
  await shoot('lab', '/c/wfrp2e-sample/lab', DESKTOP, async (page) => {
    await page.getByLabel('Spell', { exact: true }).selectOption('Fire Ball');
    await page.getByLabel('Compare across').selectOption('dice');
    await page.getByRole('img', { name: 'Chart: Chance by Dice' }).locator('svg').waitFor();
  });
  await shoot('sheet', '/c/whent-sample/sheet?name=Sister Maud', { ...DESKTOP, colorScheme: 'dark' }, async (page) => {
    await page
      .getByRole('table')
      .getByRole('button', { name: /^\+\d+$/ })
      .first()
      .click();
    await page.getByRole('dialog').getByRole('heading').waitFor();
  });
  await shoot('phone', '/c/wizards-sample', { ...PHONE, colorScheme: 'dark' }, async (page) => {
    const table = tableOn(page);
    await table.pick('Marit Holloway', 'Battering Ram', 'Millrace troll');
    await table.button('Enter dice').click();
    await table.typeDice('17 5');
    await table.waiting.getByText('Damage').first().waitFor();
  });
} finally {
  await browser.close();
  await app.close();
}
