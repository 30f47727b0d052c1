import { expect, expectAccessible, tableOn, test } from './support/index.ts';

const CAMPAIGN = '/campaigns/wfrp2e-sample';
const act = (app, action, input, at = CAMPAIGN) => app.api(`${at}/commands`, { type: 'act', action, input });

test("a table keeps both tabs' rows, and a clash is told and can be saved over", async ({ page, app }) => {
  const stored = async () =>
    (await app.api(`${CAMPAIGN}/house-rules`)).tables.find(({ id }) => id === 'majorCurses').rows;
  const saveElsewhere = async (row, name) => {
    const rows = await stored();
    await act(app, 'set-table', { table: 'majorCurses', rows: rows.with(row, { ...rows[row], name }) });
  };
  const names = async () => (await stored()).slice(0, 3).map(({ name }) => name);
  const cell = (row) => page.getByLabel(`Name, row ${row}`, { exact: true });
  const { button, send } = tableOn(page);
  const [, , third] = await names();
  // This tab hears of nothing that the other does.
  await page.route(/\/events/, (route) => route.abort());
  await page.goto(app.link('/c/wfrp2e-sample/house-rules?table=majorCurses'));

  await cell(1).fill('Frogs');
  await saveElsewhere(1, 'Newts');
  await send(() => button('Save the table').click());
  expect(await names()).toEqual(['Frogs', 'Newts', third]);

  await expect(button('Put back the built-in table')).toBeVisible();
  await cell(3).fill('Bats');
  await saveElsewhere(2, 'Owls');
  await button('Save the table').click();
  await expect(page.getByRole('alert')).toContainText(/Row 3 is now .*Owls/);
  await expect(cell(3)).toHaveValue('Bats');
  expect(await names()).toEqual(['Frogs', 'Newts', 'Owls']);
  await expectAccessible(page);
  await send(() => button('Save the table').click());
  expect(await names()).toEqual(['Frogs', 'Newts', 'Bats']);
});

const SCENE = {
  ruleset: 'wfrp2e',
  title: 'Tabs',
  spells: ['Glow', 'Spark'].map((name) => ({ name, castingNumber: 3 })),
  casters: [{ name: 'Ada', magic: 1, spells: ['Glow'] }],
};

test("a spell's editor keeps the other tab's fields, and the typing through a clash", async ({ page, app }) => {
  await app.api('/restore', SCENE);
  const { button, dialog, send } = tableOn(page);
  await page.goto(app.link('/c/tabs/spells'));
  await button(/^Glow CN/).click();
  await button('Edit').click();
  await dialog.getByRole('textbox', { name: 'Casting number' }).fill('7');
  await act(app, 'edit-spell', { name: 'Glow', data: { castingNumber: 5, notes: 'Theirs' } }, '/campaigns/tabs');
  await button('Save').click();
  await expect(dialog.getByRole('alert')).toContainText('5');
  await send(() => button('Save').click());
  const { spells } = await app.api('/campaigns/tabs/spells');
  expect(spells.find(({ name }) => name === 'Glow').record).toMatchObject({ castingNumber: 7, notes: 'Theirs' });
});

test("a caster's editor does not write over what was changed since it opened", async ({ page, app }) => {
  await app.api('/restore', SCENE);
  const { button, choose, dialog, send } = tableOn(page);
  await page.goto(app.link('/c/tabs'));
  await choose('More for Ada', 'Edit');
  await dialog.getByRole('textbox', { name: 'Magic', exact: true }).fill('2');
  await act(app, 'edit-caster', { name: 'Ada', data: { magic: 3, spells: ['Glow', 'Spark'] } }, '/campaigns/tabs');
  await button('Save').click();
  await expect(dialog.getByRole('alert')).toContainText('Magic is now “3”');
  await send(() => button('Save').click());
  expect((await app.api('/campaigns/tabs/sheets/Ada')).record).toMatchObject({ magic: 2, spells: ['Glow', 'Spark'] });
});

test('a typed option outlasts a change made elsewhere', async ({ page, app }) => {
  const at = '/campaigns/whent-sample';
  const stored = async () => (await app.api(`${at}/house-rules`)).options.find(({ field }) => field.kind === 'number');
  const { id, title, value } = await stored();
  const { button, send } = tableOn(page);
  await page.goto(app.link('/c/whent-sample/house-rules'));
  const box = page.getByRole('textbox', { name: title, exact: true });
  await box.fill(String(value + 1));
  await act(app, 'set-option', { option: id, value: value + 2 }, at);
  await expect(button(/^Back to /)).toBeVisible();
  await button('Save').click();
  await expect(page.getByRole('alert')).toContainText(String(value + 2));
  await send(() => button('Save').click());
  expect((await stored()).value).toBe(value + 1);
});

test("a campaign's new title does not replace the other tab's unasked", async ({ page, app }) => {
  await app.api('/restore', SCENE);
  const { button, dialog } = tableOn(page);
  await page.goto(app.link('/'));
  await button('Manage Tabs').click();
  await page.getByRole('menuitem', { name: 'Rename' }).click();
  await dialog.getByLabel('Title').fill('Mine');
  await act(app, 'rename-campaign', { title: 'Theirs' }, '/campaigns/tabs');
  await page.keyboard.press('Enter');
  await expect(dialog.getByRole('alert')).toContainText('Theirs');
  await button('Rename anyway').click();
  await expect(page.getByRole('link', { name: 'Mine' })).toBeVisible();
});
