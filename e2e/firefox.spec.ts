// The clipboard and downloads differ most between browsers. Playwright drives the system's Firefox over WebDriver BiDi.
import { existsSync, readFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { expect, firefox, test } from '@playwright/test';
import { startApp } from './support/server.ts';

const executablePath = (process.env.PATH ?? '')
  .split(delimiter)
  .flatMap((folder) => ['firefox-esr', 'firefox'].map((name) => join(folder, name)))
  .find((path) => existsSync(path));

test('Firefox copies a recap, downloads it, and takes a paste into an import and a table', async () => {
  test.skip(executablePath === undefined, 'Firefox is not on PATH.');
  test.slow();
  const app = await startApp();
  const browser = await firefox.launch({ channel: 'moz-firefox', executablePath });
  try {
    const page = await browser.newPage();
    const button = (name: string) => page.getByRole('button', { name, exact: true });

    await page.goto(app.link('/c/wfrp2e-sample/log'));
    await button('Recap').click();
    const recap = page.getByRole('dialog').getByRole('textbox');
    await expect(recap).toHaveValue(/^# Ambush/);
    const story = await recap.inputValue();
    const [download] = await Promise.all([page.waitForEvent('download'), button('Download').click()]);
    expect(readFileSync(await download.path(), 'utf8')).toBe(story);
    await button('Copy').click();
    await expect(page.getByText('The recap is copied.')).toBeVisible();

    await page.goto(`${app.origin}/c/wfrp2e-sample/import`);
    const box = page.getByRole('textbox');
    await box.press('Control+v');
    await expect(box).toHaveValue(story);

    async function copy(text: string) {
      await box.fill(text);
      await box.press('Control+a');
      await box.press('Control+x');
    }
    await copy('Name\tCN\nWitchlight\t7');
    await page.getByRole('heading', { level: 1 }).click();
    await page.keyboard.press('Control+v');
    await expect(button('Import 1 spell')).toBeVisible();

    await page.goto(`${app.origin}/c/wfrp2e-sample/import`);
    await copy('4\tSour milk\n9\tCold hands');
    await page.goto(`${app.origin}/c/wfrp2e-sample/house-rules?table=minorCurses`);
    await page.getByLabel('Up to, row 1', { exact: true }).press('Control+v');
    await expect(page.getByLabel('Name, row 2', { exact: true })).toHaveValue('Cold hands');
  } finally {
    await browser.close();
    await app.close();
  }
});
