import { expect, expectAccessible, PHONE, test } from './support/index.ts';

const button = (page, name) => page.getByRole('button', { name, exact: true });

test('a spell is added, put right, given notes and removed', async ({ page, app }) => {
  await page.goto(app.link('/c/wfrp2e-sample/spells'));
  await button(page, 'Add a spell').click();
  await page.getByLabel('Name', { exact: true }).first().fill('Ember Dart');
  await page.getByLabel('Duration', { exact: true }).fill('a good while');
  const number = page.getByRole('textbox', { name: 'Casting number' });
  await number.fill('1.5');
  await button(page, 'Add the spell').click();
  await expect(number).toHaveAttribute('aria-invalid', 'true');
  await expectAccessible(page);
  await number.fill('6');
  await button(page, 'Add the spell').click();
  await expect(page.locator('[data-part=library-details] [data-part=notice]')).toContainText('a good while');

  await button(page, 'Edit').click();
  await page.getByLabel('Notes', { exact: true }).fill('Smells of <b>tar</b>');
  await button(page, 'Save').click();
  await expect(page.locator('[data-part=library-details]')).toContainText('Smells of <b>tar</b>');
  await expectAccessible(page);
  await button(page, 'Remove').click();
  await page.getByRole('dialog').getByRole('button', { name: 'Remove' }).click();
  await expect(page.getByText('No spell fits that')).toBeVisible();
});

test('a table shows a fault at its cell, keeps its bands when rows move, and is put back', async ({ page, app }) => {
  const table = async () =>
    (await app.api('/campaigns/wfrp2e-sample/house-rules')).tables.find(({ id }) => id === 'majorCurses');
  const [first, second] = (await table()).rows;
  await page.goto(app.link('/c/wfrp2e-sample/house-rules?table=majorCurses'));
  await button(page, 'Row 1').click();
  await page.getByRole('menuitem', { name: 'Move down' }).click();
  const top = page.getByLabel('Up to, row 2', { exact: true });
  await top.fill('3');
  await button(page, 'Save the table').click();
  await expect(top).toHaveAccessibleDescription(/higher than the one before/);
  await expectAccessible(page);
  await top.fill('15');
  await button(page, 'Save the table').click();
  await expect(page.getByText('Changed', { exact: true })).toBeVisible();
  expect((await table()).rows.slice(0, 2)).toEqual([
    { ...second, upTo: first.upTo },
    { ...first, upTo: 15 },
  ]);
  await button(page, 'Put back the built-in table').click();
  await expect(top).toHaveValue(String(second.upTo));
});

test.describe('on a phone, in the dark', () => {
  test.use({ ...PHONE, colorScheme: 'dark' });

  test('an option is switched and a religion is defined', async ({ page, app }) => {
    const { options } = await app.api('/campaigns/whent-sample/house-rules');
    const { title } = options.find(({ id }) => id === 'corruption');
    await page.goto(app.link('/c/whent-sample/house-rules'));
    await page.getByRole('switch', { name: title, exact: true }).click();
    await expect(button(page, 'Back to on')).toBeVisible();
    await button(page, 'Add a religion').click();
    await page.getByLabel('Name', { exact: true }).fill('The Well');
    await button(page, 'Add the religion').click();
    await expect(page.getByRole('region', { name: 'Religions' })).toContainText('The Well');
    await expectAccessible(page);
  });
});
