import type { Page } from '@playwright/test';
import { expect, expectAccessible, PHONE, tableOn, test } from './support/index.ts';

const TOWER = '/campaigns/wfrp2e-sample';
const KEPT = 'Your unsaved changes are back.';

async function doAnything(page: Page, title: string) {
  await page.getByRole('button', { name: 'Do anything' }).click();
  await page.getByRole('dialog').getByLabel('Command', { exact: true }).fill(title);
  await page.getByRole('menuitem', { name: title }).first().click();
}

const FORMS = {
  'an action': (page: Page) => doAnything(page, 'Add figures'),
  'a spell': (page: Page) => tableOn(page).button('Add a spell').click(),
};

for (const [form, open] of Object.entries(FORMS)) {
  test(`${form} keeps its typing through each way of leaving, until it is started again`, async ({ app, page }) => {
    const { dialog, button } = tableOn(page);
    const field = dialog.getByLabel('Name', { exact: true }).first();
    await page.goto(app.link('/c/wfrp2e-sample/log'));
    await page.goto(app.link('/c/wfrp2e-sample/spells'));
    await open(page);
    await field.fill('Half a thought');

    await page.mouse.click(5, 400);
    await app.api(`${TOWER}/commands`, { type: 'act', action: 'next-round' });
    await expect(field).toHaveValue('Half a thought');
    await expect(dialog).not.toContainText(KEPT);
    for (const leave of [
      () => page.keyboard.press('Escape'),
      () => button('Close', dialog).click(),
      () => page.reload(),
      () => page.goBack().then(() => page.goForward()),
    ]) {
      await field.focus();
      await leave();
      await expect(dialog).toHaveCount(0);
      await open(page);
      await expect(field).toHaveValue('Half a thought');
    }
    await expect(dialog).toContainText(KEPT);
    await expectAccessible(page);

    await button('Start again', dialog).click();
    await expect(field).toHaveValue('');
    await page.reload();
    await open(page);
    await expect(field).toHaveValue('');
  });
}

test('a refusal keeps the typing, an error stands at its field until it is put right, and a save ends the draft', async ({
  app,
  page,
}) => {
  const { dialog, button } = tableOn(page);
  const name = dialog.getByRole('textbox', { name: 'Name', exact: true }).first();
  const number = dialog.getByRole('textbox', { name: 'Casting number' });
  const taken = (await app.api(`${TOWER}/spells`)).spells[0].name;
  await page.goto(app.link('/c/wfrp2e-sample/spells'));
  await button('Add a spell').click();
  await name.fill(taken);
  await number.fill('-4');
  await button('Add the spell').click();
  await expect(number).toBeFocused();
  await expect(number).toHaveAccessibleDescription(/^-4 is too low/);
  await number.fill('4');
  await expect(number).not.toHaveAttribute('aria-invalid');

  await button('Add the spell').click();
  await expect(dialog.getByRole('alert')).toContainText('is taken');
  await expect(number).toHaveValue('4');
  await name.fill('Glimmer');
  await button('Add the spell').click();
  await expect(dialog).toHaveCount(0);
  await button('Add a spell').click();
  await expect(name).toHaveValue('');
});

test('an error deep in a caster shows at its own box, with no path', async ({ app, page }) => {
  const { dialog, button } = tableOn(page);
  const { creatures } = await app.api(`${TOWER}/table`);
  await page.goto(app.link('/c/wfrp2e-sample/log'));
  await doAnything(page, 'Edit a caster');
  await dialog.getByText(creatures[0].name, { exact: true }).click();
  const willPower = dialog.getByRole('textbox', { name: 'WP', exact: true });
  await willPower.fill('-1');
  await button('Save', dialog).click();
  await expect(willPower).toHaveAccessibleDescription(/^-1 is too low/);
  await expect(willPower).toBeFocused();
  await expect(dialog).not.toContainText('profile.');
});

test('a search and pasted text outlast a reload', async ({ app, page }) => {
  const typed = { log: page.getByRole('searchbox'), import: page.getByRole('main').locator('textarea') };
  for (const [screen, field] of Object.entries(typed)) {
    await page.goto(app.link(`/c/wfrp2e-sample/${screen}`));
    await field.fill('Dart');
    await page.reload();
    await expect(field).toHaveValue('Dart');
  }
});

test('a lab question whose spell was removed says so, and does not answer for another', async ({ app, page }) => {
  await page.goto(app.link('/c/wfrp2e-sample/lab'));
  const spell = page.getByRole('combobox', { name: 'Spell', exact: true });
  await expect(spell).not.toHaveValue('');
  const name = await spell.inputValue();
  await app.api(`${TOWER}/commands`, { type: 'act', action: 'remove-spell', input: { name: [name] } });
  await expect(spell).toHaveAccessibleDescription(new RegExp(`no spell called "${name}"`));
  await expect(spell).toHaveValue('');
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('the offer to undo covers neither Save nor Close', async ({ app, page }) => {
    const { dialog, button } = tableOn(page);
    await page.goto(app.link('/c/wfrp2e-sample/spells'));
    await button('Add a spell').click();
    await dialog.getByRole('textbox', { name: 'Name', exact: true }).first().fill('Glimmer');
    await dialog.getByRole('textbox', { name: 'Casting number' }).fill('4');
    await button('Add the spell').click();
    await expect(dialog).toHaveCount(0);
    await button('Add a spell').click();
    await dialog.waitFor();
    const toast = await page
      .getByRole('status')
      .filter({ has: button('Undo') })
      .boundingBox();
    const [save, close] = [await button('Add the spell').boundingBox(), await button('Close').boundingBox()];
    expect(toast.y + toast.height).toBeLessThan(save.y);
    expect(toast.x + toast.width).toBeLessThan(close.x);
  });
});
