import { expect, expectAccessible, tableOn, test } from './support/index.ts';
import { tab } from './support/phone.ts';
import { act, SKIRMISH, skirmish } from './support/skirmish.ts';

test('one tap shows a foe, each kind of note and a spell', async ({ app, page, join }) => {
  const phone = await join(await skirmish(app));
  const { button, send } = tableOn(page);
  async function show(press: string | RegExp, secret: string) {
    await expect(phone.getByRole('main')).not.toContainText(secret);
    await send(() => button(press).click());
    await expect(phone.getByRole('main')).toContainText(secret);
  }
  await act(app, 'add-effect', { name: 'Itch', targets: ['Ada'], note: 'It is plague' });
  await act(app, 'adjust', { target: 'Ada', field: 'wounds', by: -1, note: 'A rat bit her' });
  await page.goto(app.link('/c/skirmish'));
  await tab(phone, 'Log');
  await show('Show the note to players', 'A rat bit her');
  await tab(phone, 'Party');
  await show('Show Lurker to players', 'Lurker');
  await show('Show note: Itch', 'It is plague');
  await page.getByRole('link', { name: 'Sheet' }).click();
  await tab(phone, 'Sheet');
  await show('Show to players: Notes', 'Is the heir');

  await page.getByRole('link', { name: 'Spells' }).click();
  await page.getByRole('searchbox').fill('Black Tide');
  await button(/^Black Tide/).click();
  await tab(phone, 'Cast');
  await phone.getByRole('searchbox').fill('black');
  await show('Show it to players', 'Black Tide');
  await expectAccessible(page);
});

test('what is handed out is the players’ version, unless the GM asks', async ({ app, page }) => {
  await skirmish(app);
  await act(app, 'adjust', { target: 'Lurker', field: 'wounds', to: 1 });
  await act(app, 'cast', { caster: 'Odo', spell: 'Magic Dart', targets: ['Orc'] });
  const own = page.getByRole('switch', { name: 'Include what only I know' });
  const sheet = page.getByRole('article', { name: 'Sheet of Ada' });
  await page.goto(app.link('/c/skirmish/print'));
  await expect(sheet).toContainText('Magic Dart');
  await expect(sheet).not.toContainText('Is the heir');
  await own.check();
  await expect(sheet).toContainText('Is the heir');

  await page.getByRole('link', { name: 'Log' }).click();
  await tableOn(page).button('Recap').click();
  const recap = page.getByRole('dialog').getByRole('textbox');
  await expect(recap).toHaveValue(/Odo/);
  await expect(recap).not.toHaveValue(/Lurker/);
  await own.check();
  await expect(recap).toHaveValue(/Lurker/);
});

test('printed odds leave out a wind that the caster has not sensed', async ({ app }) => {
  await skirmish(app);
  const body = { action: 'cast', input: { caster: 'Ada', spell: 'Magic Dart' } };
  const odds = async (query: string) => (await app.api(`${SKIRMISH}/preview${query}`, body)).result.odds.success;
  await act(app, 'set-winds', { perDie: -1 });
  // Of 100 throws of 2d10, 10 are under 6, and 21 are under 8.
  expect(await odds('?seenBy=Ada')).toBe('9/10');
  expect(await odds('')).toBe('79/100');
});

test('a new caster is asked for a side, and a foe stays out of the party', async ({ app, page }) => {
  await skirmish(app);
  const table = tableOn(page);
  await page.goto(app.link('/c/skirmish'));
  await table.choose('Add a caster', 'Type in a sheet');
  await expectAccessible(page);
  await table.button(/^The foes/).click();
  await table.dialog.getByLabel('Name', { exact: true }).first().fill('Vex');
  await table.submit();
  expect((await app.api(`${SKIRMISH}/sheets/Vex`)).side).toBe('foe');
});
