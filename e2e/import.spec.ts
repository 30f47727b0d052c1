import { readFileSync } from 'node:fs';
import { expect, expectAccessible, PHONE, test } from './support/index.ts';

test('a dropped file is decoded, mapped, imported and undone @both', async ({ page, app }) => {
  const stored = async () =>
    (await app.api('/campaigns/wfrp2e-sample/spells')).spells.find(({ name }) => name === 'Mórr’s Gift')?.record;
  await page.goto(app.link('/c/wfrp2e-sample/log'));
  await expect(page.getByRole('heading', { name: 'Log', level: 1 })).toBeVisible();
  const bytes = [...Buffer.from('Spreuk;CN\nM\xf3rr\x92s Gift;7\nFire;\n', 'latin1')];
  const dataTransfer = await page.evaluateHandle((content) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([new Uint8Array(content)], 'liste.csv'));
    return transfer;
  }, bytes);
  await page.dispatchEvent('main', 'drop', { dataTransfer });

  await expect(page.getByRole('alert')).toContainText('name its encoding');
  await page.getByLabel('Encoding').selectOption('windows-1252');
  await page.getByLabel('Spreuk').selectOption('name');
  await expect(page.getByRole('region', { name: 'Skipped' })).toContainText('row 3');
  await expectAccessible(page);
  expect(await stored()).toBeUndefined();

  await page.getByRole('button', { name: 'Import 1 spell' }).click();
  await expect(page.getByText('Imported 1 spell')).toBeVisible();
  expect(await stored()).toMatchObject({ castingNumber: 7 });
  await page.getByRole('button', { name: 'Undo' }).click();
  await expect(page.getByText('The import from liste.csv is undone.')).toBeVisible();
  expect(await stored()).toBeUndefined();
});

test('several files are one import, and a sheet with no header is mapped by position', async ({ page, app }) => {
  await page.goto(app.link('/c/wfrp2e-sample/import'));
  const file = (name, text) => ({ name, mimeType: 'text/plain', buffer: Buffer.from(text) });
  const list = JSON.stringify({
    feu: [{ nom: 'Braise', difficulté: 6, dégâts: 3 }],
    mort: [{ nom: 'Glas', difficulté: 9 }],
  });
  await page
    .locator('input[type=file]')
    .first()
    .setInputFiles([file('a.json', list), file('b.csv', 'Vonk,5\nGloed,7')]);
  await expect(page.getByRole('region', { name: 'New' })).toContainText('Braise');
  await expect(page.getByRole('region', { name: 'Skipped' })).toContainText('b.csv');
  await expect(page.getByText('1 of 2 spells')).toBeVisible();
  await page.getByLabel('Column 1').selectOption('name');
  await expect(page.getByRole('region', { name: 'New' })).toContainText('Vonk');
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Import 4 spells' }).click();
  await expect(page.getByText('Imported 4 spells')).toBeVisible();
});

test('a folder is one import, and another row can be chosen as the header', async ({ page, app }) => {
  await page.goto(app.link('/c/wfrp2e-sample/import'));
  await page.locator('input[webkitdirectory]').setInputFiles('test/formats/fixtures/module-source');
  await expect(page.getByRole('button', { name: 'Import 2 spells' })).toBeEnabled();
  await page.getByRole('button', { name: 'Cancel' }).click();
  await page.getByLabel('Cells or text').fill('Name\tCN\nOld\t3\nSpell\tRange\nVonk\t5');
  await page.getByRole('button', { name: 'Preview' }).click();
  await page.getByLabel('Header row').selectOption('3');
  await expect(page.getByRole('region', { name: 'Skipped' })).toContainText('row 2');
  await expect(page.getByRole('button', { name: 'Import 1 spell' })).toBeEnabled();
});

test.describe('on a phone, in the dark', () => {
  test.use({ ...PHONE, colorScheme: 'dark' });

  test('pasted cells are imported once their question is answered, and export again', async ({ page, app }) => {
    await page.goto(app.link('/c/whent-sample/import'));
    await page.getByLabel('Cells or text').fill('Lvl\tSpell\tList\n2\tSway the Crowd\tMind Mastery');
    await expectAccessible(page);
    await page.getByRole('button', { name: 'Preview' }).click();
    await page.getByLabel('Which art is "Mind Mastery"?').selectOption('divination');
    await expect(page.getByRole('region', { name: 'New' })).toContainText('Sway the Crowd');
    await expectAccessible(page);
    await page.getByRole('button', { name: 'Import 1 spell' }).click();
    const saved = page.waitForEvent('download');
    await page.getByRole('button', { name: 'Spells as CSV' }).click();
    expect(readFileSync(await (await saved).path(), 'utf8')).toMatch(/^Sway the Crowd,.*divination,2/m);
  });
});

test('a slow import shows that it is running, and can be cancelled and tried again', async ({ page, app }) => {
  await page.goto(app.link('/c/wfrp2e-sample/import'));
  const file = { name: 'long.csv', mimeType: 'text/plain', buffer: Buffer.from('Name,CN\nHush,4') };
  await page.locator('input[type=file]').first().setInputFiles(file);
  await page.route(/\/import\?/, () => {}, { times: 1 });
  await page.getByRole('button', { name: 'Import 1 spell' }).click();
  const dialog = page.getByRole('dialog', { name: 'Importing long.csv' });
  await expect(dialog.getByRole('progressbar')).toBeVisible();
  const aborted = page.waitForEvent('requestfailed', (request) => request.url().includes('/import?'));
  await dialog.getByRole('button', { name: 'Cancel' }).click();
  await aborted;
  await page.getByRole('button', { name: 'Import 1 spell' }).click();
  await expect(page.getByText('Imported 1 spell')).toBeVisible();
});

test('a slow search says so, until it is cleared', async ({ page, app }) => {
  await page.goto(app.link('/c/wfrp2e-sample/log'));
  await expect(page.locator('[data-part=entries]').first()).toBeVisible();
  await page.route(/\/log\?.*search=/, () => {});
  await page.getByRole('searchbox', { name: 'Search the log' }).fill('fire');
  await expect(page.getByText('Searching…')).toBeVisible();
  const aborted = page.waitForEvent('requestfailed', (request) => request.url().includes('search='));
  await page.getByRole('searchbox', { name: 'Search the log' }).clear();
  await aborted;
  await expect(page.getByText('Searching…')).toBeHidden();
});
