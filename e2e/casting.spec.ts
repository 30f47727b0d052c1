import { expect, PHONE, tableOn, test } from './support/index.ts';

// Ilsabet rolls 3d10 − 3 against 12, so the dice must make 15. Of the 1,000 throws, C(14,3) − 3·C(4,3) = 352 fall short.
// With the ingredient they must make 13, and C(12,3) = 220 fall short.
const TOWER = '/c/wfrp2e-sample';

test('open a sample, see the odds, cast with typed dice, reload half way, finish and undo @both', async ({
  app,
  page,
}) => {
  const table = tableOn(page);
  await page.goto(app.link());
  await page.getByRole('link', { name: 'Ambush in the Ruined Tower' }).click();
  await table.pick('Ilsabet Krohn', 'Fire Ball', 'Cultist 1');
  await expect(table.odds).toHaveText('Has its effect 64.8%');
  await table.odds.click();
  await expect(table.dialog).toContainText('Exactly 81/125');
  await page.keyboard.press('Escape');

  await table.button('Enter dice').click();
  await expect(table.waiting.getByRole('textbox')).toBeFocused();
  await table.send(() => table.button('9', table.waiting).click());
  await page.reload();
  await expect(table.waiting.locator('[data-part=dice-tray] [data-part=die]')).toHaveText(['9', 'd10', 'd10']);
  await table.typeDice('11');
  await expect(table.waiting.getByRole('alert')).toContainText('A d10 cannot show 11');
  await table.typeDice('5, 2');
  await expect(table.waiting).toContainText('= 13');
  await table.typeDice('2 2 2');

  await expect(table.latest).toContainText('Ilsabet Krohn casts Fire Ball');
  // Three hits of 2 + 4, less 4 each for Toughness and armour.
  await expect(table.meter('Cultist 1', 'Wounds')).toHaveText('Wounds 5/11');
  await app.restart(() => expect(page.getByText('The connection is lost')).toBeVisible());
  await expect(page.getByText('The connection is lost')).toBeHidden();
  await table.button('Undo', table.latest).click();
  await expect(table.meter('Cultist 1', 'Wounds')).toHaveText('Wounds 11/11');
  await table.button(/^Redo: /).click();
  await expect(table.meter('Cultist 1', 'Wounds')).toHaveText('Wounds 5/11');
});

test('a mis-tapped die is taken back, within a roll and after it, even after a reload', async ({ app, page }) => {
  const table = tableOn(page);
  const tray = table.waiting.locator('[data-part=dice-tray] [data-part=die]');
  await page.goto(app.link(TOWER));
  await table.pick('Ilsabet Krohn', 'Fire Ball', 'Cultist 1');
  await table.button('Enter dice').click();
  await expect(tray).toHaveCount(3);
  await expect(table.button(/^Take back/)).toHaveCount(0);
  await table.send(() => table.button('9', table.waiting).click());
  await table.typeDice('5 5');
  await page.reload();
  await table.button('Take back the 5').click();
  await expect(tray).toHaveText(['9', '5', 'd10']);
  await table.button('Take back the 5').click();
  await expect(tray).toHaveText(['9', 'd10', 'd10']);
  await table.typeDice('4 3 2 2 2');
  await expect(table.meter('Cultist 1', 'Wounds')).toHaveText('Wounds 5/11');
  const { log, waiting } = await app.api('/campaigns/wfrp2e-sample/table');
  expect(log.filter(({ faces }) => faces[0] === 9).map(({ faces }) => faces)).toEqual([[9, 4, 3, 2, 2, 2]]);
  expect(waiting).toEqual([]);
});

test('a d100 and a question for a number are typed with no tap on the box', async ({ app, page }) => {
  const table = tableOn(page);
  await page.goto(app.link('/c/whent-sample'));
  await table.pick('Tavish Reed', 'Ember Dart', 'Reaver Chief');
  await table.button('Enter dice').click();
  await table.typeDice('56');
  await table.button('Take back the 56').click();
  await expect(table.waiting.getByLabel('Type the face')).toBeFocused();
  await table.typeDice('55');
  await expect(table.waiting.getByLabel('Hits', { exact: true })).toBeFocused();
  await page.keyboard.type('12');
  await expect(table.waiting.getByLabel('Hits', { exact: true })).toHaveValue('12');
});

test('single-key shortcuts can be switched off, and on again from the palette', async ({ app, page }) => {
  const { button, dialog } = tableOn(page);
  const singleKeys = page.getByRole('switch', { name: 'Single-key shortcuts' });
  await page.goto(app.link(TOWER));
  await expect(button('Next round').locator('kbd')).toBeVisible();
  await page.keyboard.press('?');
  await singleKeys.uncheck();
  await page.reload();
  await expect(button('Next round')).toBeVisible();
  await expect(button('Next round').locator('kbd')).toBeHidden();
  // Had F opened its dialog, the palette would not open.
  await page.keyboard.press('f');
  await page.keyboard.press('Control+k');
  await dialog.locator('input').fill('keyboard');
  await dialog.getByText('Keyboard shortcuts').click();
  await singleKeys.check();
  await button('Close').click();
  await expect(dialog).toHaveCount(0);
  await page.keyboard.press('f');
  await expect(dialog.getByLabel('How many', { exact: true })).toBeVisible();
});

test('the odds follow each option, chooser and one-off modifier, and each number opens its rule', async ({
  app,
  page,
}) => {
  const table = tableOn(page);
  await page.goto(app.link(TOWER));
  await table.pick('Ilsabet Krohn', 'Fire Ball', 'Cultist 1');
  await expect(table.region('Consequences')).toContainText('Wounds dealt');
  await page.getByRole('switch', { name: 'Use the ingredient' }).check();
  await expect(table.odds).toHaveText('Has its effect 78%');

  await table.button('Modifier').click();
  await table.dialog.getByLabel('Modifier', { exact: true }).fill('-2');
  await table.dialog.getByLabel('Reason').fill('drunk');
  await page.keyboard.press('Enter');
  await expect(table.odds).toHaveText('Has its effect 64.8%');
  await table.button('Remove −2 drunk').click();

  // 2d10 − 2 + 2 makes 12 in 45 throws of 100.
  await table.button('2', table.region('How many dice?')).click();
  await expect(table.odds).toHaveText('Has its effect 45%');
  await expect(page.getByRole('radio', { name: '2', exact: true })).toBeChecked();

  await table.button(/^Bonus to the 2d10 roll/).click();
  await table.dialog.getByRole('button', { name: /ingredient/i }).click();
  await expect(page.getByRole('dialog', { name: 'Rule' }).getByRole('heading')).toHaveText(/ingredient/i);
});

test('a refused cast says why, and the GM can override it with a note', async ({ app, page }) => {
  const table = tableOn(page);
  await page.goto(app.link(TOWER));
  await table.pick('Ilsabet Krohn', 'Rekindle the Beacon');
  await expect(table.region('Cast')).toContainText('takes more than a round to cast');
  await expect(table.button('Roll')).toBeDisabled();
  await table.button('Override').click();
  await page.getByLabel('The GM overrides').fill('the comet is overhead');
  await table.finish(() => table.button('Roll').click());
  await expect(table.latest).toContainText(/The GM overrides: .*the comet is overhead/);
});

test('correcting a roll keeps the dice that are still called for, and drops the rest', async ({ app, page }) => {
  const table = tableOn(page);
  const input = { caster: 'Ilsabet Krohn', spell: 'Fire Ball', targets: ['Cultist 1'] };
  await app.api('/campaigns/wfrp2e-sample/commands', {
    type: 'act',
    action: 'cast',
    input,
    rolled: [9, 5, 2, 2, 2, 2],
  });
  await page.goto(app.link(TOWER));
  async function correctFirstDie(face: string) {
    await table.button('Correct the dice', table.latest).click();
    await table.dialog.getByRole('textbox').first().fill(face);
    await page.keyboard.press('Enter');
    await expect(table.dialog).toBeHidden();
  }

  // A double calls for a curse. Its d100 is asked for, and is not filled with the old damage dice.
  await correctFirstDie('5');
  await expect(table.waiting).toContainText('Minor curse');
  await expect(page.getByLabel('Type the face')).toBeFocused();
  await page.reload();
  await expect(page.getByLabel('Type the face')).toBeFocused();
  await table.button('Cancel').click();
  await correctFirstDie('10');
  await expect(table.latest).toContainText('= 14');
  await expect(table.meter('Cultist 1', 'Wounds')).toHaveText('Wounds 5/11');
  await correctFirstDie('1');
  await expect(table.meter('Cultist 1', 'Wounds')).toHaveText('Wounds 11/11');
  await expect(table.waiting).toBeHidden();
  await table.button('Undo', table.latest).click();
  await expect(table.meter('Cultist 1', 'Wounds')).toHaveText('Wounds 5/11');
});

test('a whole turn takes only the keyboard', async ({ app, page }) => {
  const table = tableOn(page);
  await page.goto(app.link('/c/wizards-sample'));
  await expect(table.meter('Oswin Tarn', 'Power points')).toHaveText('Power points 14/14');
  await page.keyboard.press('2');
  await expect(table.button(/^Black Ice/)).toBeVisible();
  await page.keyboard.type('/black\n');
  await expect(table.button('Roll')).toBeEnabled();
  await table.finish(() => page.keyboard.press('r'));
  await expect(table.meter('Oswin Tarn', 'Power points')).toHaveText('Power points 13/14');
  await table.finish(() => page.keyboard.press('a'));
  await expect(table.meter('Oswin Tarn', 'Power points')).toHaveText('Power points 12/14');
  await page.keyboard.press('ControlOrMeta+z');
  await expect(table.meter('Oswin Tarn', 'Power points')).toHaveText('Power points 13/14');

  await page.keyboard.press('ControlOrMeta+k');
  await page.getByLabel('Command', { exact: true }).pressSequentially('start a fi');
  await expect(page.getByRole('menuitem').first()).toHaveAttribute('data-focused');
  await page.keyboard.press('Enter');
  await expect(table.clock).toContainText('Round 1');
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a cast is three taps, its report comes into view, and one tap repeats it', async ({ app, page }) => {
    const table = tableOn(page);
    await page.goto(app.link('/c/wizards-sample'));
    await table.button(/^Oswin Tarn /, table.region('Casters')).tap();
    await table.button(/^Black Ice/).tap();
    await expect(table.button('Roll')).toBeInViewport();
    await table.button('Roll').tap();
    await expect(table.latest).toContainText('Oswin Tarn casts Black Ice');
    await expect(table.latest).toBeInViewport();
    await table.button('Again: Black Ice by Oswin Tarn').tap();
    await expect(table.meter('Oswin Tarn', 'Power points')).toHaveText('Power points 12/14');
  });
});
