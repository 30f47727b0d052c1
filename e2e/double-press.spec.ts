import type { Locator, Page } from '@playwright/test';
import { expect, PHONE, tableOn, test } from './support/index.ts';

const SCENE = {
  ruleset: 'wfrp2e',
  title: 'Twice',
  spells: [{ name: 'Glow', castingNumber: 3 }],
  casters: [{ name: 'Ada', magic: 3, spells: ['Glow'] }],
};

async function middleOf(target: Locator): Promise<[number, number]> {
  await target.hover();
  const { x, y, width, height } = await target.boundingBox();
  return [x + width / 2, y + height / 2];
}

/** The second half of a double click, wherever the mouse is. */
async function clickAgain({ mouse }: Page) {
  await mouse.down({ clickCount: 2 });
  await mouse.up({ clickCount: 2 });
}

async function startFight(page: Page, app) {
  await app.api('/restore', SCENE);
  await app.api('/campaigns/twice/commands', { type: 'act', action: 'start-fight' });
  await page.goto(app.link('/c/twice'));
  const commands: string[] = [];
  page.on('request', (request) => /\/commands$/.test(request.url()) && commands.push(request.postDataJSON().type));
  return { ...tableOn(page), commands };
}

test('a double click acts once, and a second press acts again', async ({ page, app }) => {
  const { button, clock, commands } = await startFight(page, app);
  await button('Next round').click();
  await expect(clock).toContainText('Round 2');
  await clickAgain(page);
  await button('Next round').click();
  await expect(clock).toContainText('Round 3');

  await button(/^Undo: /).dblclick();
  await expect(clock).toContainText('Round 2');
  expect(commands).toEqual(['act', 'act', 'undo']);
});

test('a held key acts once', async ({ page, app }) => {
  await startFight(page, app);
  await page.goto(app.link('/c/twice/log'));
  const entry = page.getByRole('article').first().locator('[aria-expanded]').first();
  const before = await entry.getAttribute('aria-expanded');
  await entry.focus();
  await page.keyboard.down('Enter');
  await page.keyboard.down('Enter');
  await page.keyboard.up('Enter');
  await expect(entry).toHaveAttribute('aria-expanded', String(before !== 'true'));
});

test('the second click does nothing to what has come under the pointer', async ({ page, app }) => {
  const { button, dialog } = await startFight(page, app);
  await button('The GM’s tools').dblclick();
  await expect(page.getByRole('menu')).toBeVisible();
  await page.keyboard.press('Escape');

  await button('Pass time').click();
  const [x, y] = await middleOf(button('Close', dialog));
  await page.keyboard.press('Escape');
  await page.mouse.click(x, y);
  await page.keyboard.press('t');
  await middleOf(button('Close', dialog));
  await clickAgain(page);
  await button(/^Raise Hours/, dialog).dblclick();
  await expect(dialog.getByRole('textbox', { name: 'Hours' })).toHaveValue('3');
});

test('on the dice pad, twice means twice, even before the server has answered', async ({ page, app }) => {
  const { button, pick, waiting } = await startFight(page, app);
  await pick('Ada', 'Glow');
  await page.getByRole('radio', { name: '3', exact: true }).check();
  await button('Enter dice').click();
  const four = await middleOf(button('4', waiting));
  let answer = () => {};
  const pressed = new Promise<void>((done) => (answer = done));
  await page.route(/\/commands$/, (route) => pressed.then(() => route.continue()));
  await page.mouse.dblclick(...four);
  answer();
  await expect.poll(async () => (await app.api('/campaigns/twice/table')).waiting[0]?.need.faces).toEqual([4, 4]);
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a double tap acts once, though the server answers between the taps', async ({ page, app, context }) => {
    const { button, clock, commands } = await startFight(page, app);
    const [x, y] = await middleOf(button('Next round'));
    const screen = await context.newCDPSession(page);
    const start = Date.now() / 1000;
    // Each touch states its own time, so the test does not depend on the machine's speed.
    async function tapAt(seconds: number) {
      const timestamp = start + seconds;
      await screen.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [{ x, y }], timestamp });
      await screen.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [], timestamp: timestamp + 0.05 });
    }
    await tapAt(0);
    await expect(clock).toContainText('Round 2');
    await tapAt(0.2);
    await tapAt(1);
    await expect(clock).toContainText('Round 3');
    await button(/^Undo: /).press('Enter');
    await expect(clock).toContainText('Round 2');
    expect(commands).toEqual(['act', 'act', 'undo']);
  });
});
