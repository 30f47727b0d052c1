import { join } from 'node:path';
import { backUpCampaignFile } from '../src/storage/index.ts';
import { expect, tableOn, test } from './support/index.ts';

test('a campaign is renamed, duplicated, archived, downloaded and restored', async ({ app, page }) => {
  const { choose, dialog } = tableOn(page);
  const card = (title: string) => page.getByRole('link', { name: title, exact: true });
  await page.goto(app.link());
  await expect(page).toHaveURL(`${app.origin}/`);
  await choose('Manage The Library under the Mill', 'Rename');
  await dialog.getByLabel('Title').fill('<b>Mill</b> & Weir');
  await page.keyboard.press('Enter');
  await choose('Manage <b>Mill</b> & Weir', 'Duplicate');
  await expect(page.getByRole('link', { name: '<b>Mill</b> & Weir' })).toHaveCount(2);

  const [download] = await Promise.all([
    page.waitForEvent('download'),
    choose('Manage The Road to Harrow Fen', 'Download'),
  ]);
  await choose('Manage The Road to Harrow Fen', 'Archive');
  await expect(page.getByText('Archived (1)')).toBeVisible();
  await expect(card('The Road to Harrow Fen')).toBeHidden();

  const file = page.locator('input[type=file]');
  await file.setInputFiles({ name: 'notes.json', mimeType: 'application/json', buffer: Buffer.from('{"a":') });
  await expect(page.getByRole('alert')).toContainText('notes.json was not restored');
  await file.setInputFiles(await download.path());
  await expect(page.getByRole('region', { name: 'Latest' })).toContainText('A fight begins');
  await expect(page.getByRole('region', { name: 'Casters' })).toContainText('Sister Maud');
});

test('a new campaign takes a typed-in sheet, which is then edited in place and copied', async ({ app, page }) => {
  const table = tableOn(page);
  const { button, dialog } = table;
  await page.goto(app.link());
  await button('New campaign').click();
  await dialog.getByLabel('Title').fill('Thursdays');
  await dialog.getByRole('radio', { name: /^WFRP 2nd/ }).check();
  await button('Create').click();

  await button('Type in a sheet').click();
  await button(/^The party/).click();
  await dialog.getByLabel('Name', { exact: true }).fill('Odo');
  await dialog.getByLabel('Magic', { exact: true }).fill('-1');
  await dialog.getByLabel('WP', { exact: true }).fill('45');
  await dialog.getByLabel('Add to Spells').fill('magic dart, SLEEP');
  await page.keyboard.press('Enter');
  await dialog.locator('[type=submit]').click();
  await expect(dialog.getByRole('alert')).toContainText('-1 is too low');
  await dialog.getByLabel('Magic', { exact: true }).fill('2');
  await table.submit();
  // 2d10 falls short of 6 in 10 throws of 100.
  await table.pick('Odo', 'Magic Dart');
  await expect(table.odds).toHaveText('Success 90%');

  await page.getByRole('link', { name: 'Sheet' }).click();
  await button('WP 45').click();
  await dialog.getByLabel('Or change by', { exact: true }).fill('-10');
  await page.keyboard.press('Enter');
  await expect(button('WP 35')).toBeVisible();
  await button('Edit').click();
  await expect(dialog.getByLabel('WP', { exact: true })).toHaveValue('35');
  await button('Remove Sleep').click();
  const { entry } = await table.submit();
  expect(entry.intent.input).toEqual({ name: 'Odo', data: { spells: ['Magic Dart'] } });

  await table.choose('More for Odo', 'Copy');
  await table.submit();
  await page.getByRole('link', { name: 'Odo 1' }).click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Odo 1');
  await expect(button('WP 35')).toBeVisible();
});

test('the log is searched and filtered, and an older entry is undone with those that build on it', async ({
  app,
  page,
}) => {
  const { button, dialog } = tableOn(page);
  const { id } = await app.api('/campaigns', { ruleset: 'wizards' });
  const act = (action: string, input: object) => app.api(`/campaigns/${id}/commands`, { type: 'act', action, input });
  await act('add-figures', { name: 'Ogre' });
  await act('add-figures', { name: 'Rat' });
  await act('add-effect', { name: 'Soaked', targets: ['Ogre'] });
  for (let hour = 0; hour < 45; hour++) await act('pass-time', { minutes: 1 });
  const entries = page.getByRole('article');
  await page.goto(app.link(`/c/${id}/log`));
  await expect(entries).toHaveCount(40);
  await button('Show older entries').click();
  await expect(entries).toHaveCount(48);

  await page.getByLabel('Search the log').fill('ogre');
  await expect(entries).toHaveText([/Soaked on Ogre/, /Added: Ogre/]);
  await button('Undo', entries.last()).click();
  await expect(dialog.getByRole('listitem')).toHaveText([/Soaked on Ogre/]);
  await button('Undo 2 entries').click();
  await page.getByLabel('Hide what was undone').check();
  await expect(page.getByText('No entry fits')).toBeVisible();
  await page.getByLabel('Search the log').clear();
  await page.getByLabel('Kind').selectOption('gm');
  await expect(entries).toHaveText([/Added: Rat/]);
});

test('a missing key and a missing campaign each say what to do', async ({ app, page }) => {
  await page.goto(app.origin);
  await expect(page.getByText('This table opens by its own link')).toBeVisible();
  await page.goto(app.link('/c/nowhere'));
  await expect(page.getByRole('alert')).toContainText('nowhere');
  await page.getByRole('link', { name: 'All campaigns' }).click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Campaigns');
});

test('a backup is restored, and a slow download is cancelled', async ({ app, page }) => {
  const { choose, dialog } = tableOn(page);
  const { title } = await app.api('/campaigns', { ruleset: 'whent', sample: true, title: 'Fen' });
  backUpCampaignFile(join(app.dataDir, 'fen.spellwright'));
  await app.api('/campaigns/fen/commands', { type: 'act', action: 'rename-campaign', input: { title: 'Regretted' } });
  await page.goto(app.link());
  await choose('Manage Regretted', 'Backups');
  await dialog.getByRole('button', { name: /^Restore the backup/ }).click();
  await dialog.getByRole('button', { name: 'Restore', exact: true }).click();
  await choose(`Manage ${title}`, 'Backups');
  await expect(dialog.getByRole('listitem')).toHaveCount(2);
  await page.keyboard.press('Escape');

  await page.route('**/download', () => {});
  await choose(`Manage ${title}`, 'Download');
  await expect(dialog.getByRole('progressbar')).toBeVisible();
  await dialog.getByRole('button', { name: 'Cancel' }).click();
  await expect(dialog).toBeHidden();
});
