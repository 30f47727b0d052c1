import { expect, type Locator, type Page } from '@playwright/test';
import { tableOn } from './table.ts';

/** Called wherever a tour stops, with the name of what is on the screen. */
export type Look = (name: string) => Promise<void>;

/** Waits until nothing on the page is still loading, being worked out or opening. */
export async function settled(page: Page): Promise<void> {
  const unfinished = '[data-part=loading], [aria-busy=true], [data-part=backdrop][style*="opacity: 0"]';
  await expect(page.locator(unfinished)).toHaveCount(0);
  await page.evaluate('document.fonts.ready');
}

const navigation = (page: Page) => page.getByRole('navigation', { name: 'Screens' });

/** The screens that the GM's bar and its menu offer, so that a new one joins the tour by itself. */
export async function screensOf(page: Page): Promise<string[]> {
  await navigation(page).getByRole('button', { name: 'More' }).click();
  await page.getByRole('menuitem').first().waitFor();
  const inMenu = await page.getByRole('menuitem').allInnerTexts();
  await page.keyboard.press('Escape');
  await expect(page.getByRole('menu')).toHaveCount(0);
  return [...(await navigation(page).getByRole('link').allInnerTexts()), ...inMenu];
}

/** Clicks through to one of the GM's screens, and then to what lies behind it. */
export async function visit(page: Page, screen: string, look: Look): Promise<void> {
  const link = navigation(page).getByRole('link', { name: screen });
  if (await link.count()) await link.click();
  else await tableOn(page).choose('More', screen);
  await expect(page).toHaveTitle(new RegExp(`^${screen} · `));
  await expect(page.getByRole('main').getByRole('heading', { level: 1 })).toBeAttached();
  await look(screen);
  await behind(page, (name) => look(`${screen}, ${name}`))[screen]?.();
}

/** The pages, panels and dialogs that are reached from a screen. None of this changes the campaign. */
function behind(page: Page, look: Look): Record<string, () => Promise<void>> {
  const { button, dialog, region } = tableOn(page);
  const main = page.getByRole('main');
  async function open(name: string, opener: Locator, shown: Locator) {
    await opener.first().click();
    await shown.first().waitFor();
    await look(name);
  }
  async function openDialog(name: string) {
    await open(name, button(name), dialog);
    await button('Close', dialog).click();
    await expect(dialog).toHaveCount(0);
  }
  const tab = (name: string) => open(name, page.getByRole('tab', { name }), page.getByRole('tabpanel', { name }));
  return {
    async Table() {
      await open('a spell', region('Cast').getByRole('listitem').getByRole('button'), region('Odds'));
      await open('a sheet', main.getByRole('link', { name: 'Sheet' }), page.locator('[data-part=sheet]'));
    },
    async Map() {
      await tab('Figures');
      await openDialog('Add figures');
      await tab('Build');
      await openDialog('Set the size');
    },
    Log: () => openDialog('Recap'),
    async Spells() {
      await open('a spell', main.getByRole('listitem').getByRole('button', { expanded: false }), button('Edit'));
      await openDialog('Edit');
    },
    async 'House rules'() {
      const tables = main.getByRole('heading').getByRole('link');
      if (await tables.count()) await open('a table', tables, main.getByRole('table'));
    },
  };
}

/** Taps each tab of a player's phone. */
export async function visitTabs(page: Page, order: (names: string[]) => string[], look: Look): Promise<void> {
  const tabs = navigation(page).getByRole('button');
  await tabs.first().waitFor();
  for (const name of order(await tabs.allInnerTexts())) {
    await tabs.filter({ hasText: name }).click();
    await expect(tabs.filter({ hasText: name })).toHaveAttribute('aria-current', 'page');
    await look(`Player, ${name}`);
  }
}
