import { expect, expectAccessible, PHONE, test } from './support/index.ts';
import { mapOn } from './support/map.ts';
import { invite, tab } from './support/phone.ts';

const API = '/campaigns/wfrp2e-sample';
const act = (app, action, input) => app.api(`${API}/commands`, { type: 'act', action, input });
const view = (app) => app.api(`${API}/map`);
const standing = async (app, name) => (await view(app)).tokens.find((token) => token.name === name)?.at;
const line = (text) => text.split(' ').map((point) => point.split(',').map(Number));

/** A wall down x = 10 with a shut door in it, two cultists before it and a skeleton behind. */
async function openHall(page, app) {
  await act(app, 'clear-map', {});
  await act(app, 'load-map', {
    map: {
      width: 16,
      height: 12,
      walls: [line('10,0 10,5'), line('10,7 10,12')],
      doors: [{ name: 'Oak door', from: [10, 5], to: [10, 7] }],
      figures: { 'Ilsabet Krohn': [2, 5], 'Cultist 1': [8, 5], 'Cultist 2': [8, 7], 'Skeleton 1': [11, 5] },
    },
  });
  await page.goto(app.link('/c/wfrp2e-sample/map'));
  const map = mapOn(page);
  await expect(map.surface).toBeVisible();
  return map;
}

const chooseSpell = (page, label) => page.getByLabel('Spell', { exact: true }).selectOption({ label });

test('a template is dragged past a door, the door is opened, and one cast resolves all', async ({ page, app }) => {
  const map = await openHall(page, app);
  await chooseSpell(page, 'Cinder Burst');
  await map.click([5.5, 2.5]);
  await expect(page.getByText('Nobody is under it.')).toBeVisible();

  await map.drag([5.5, 2.5], [9.5, 5.5], () => map.expectListed('Behind a wall', ['Skeleton 1']));
  await map.expectListed('Caught', ['Cultist 1']);
  await map.expectListed('May leap clear', ['Cultist 2']);
  expect([await map.inShadow([8.5, 5.5]), await map.inShadow([11.5, 5.5])]).toEqual([false, true]);

  await map.click([10, 6]);
  await map.expectListed('Caught', ['Cultist 1', 'Skeleton 1']);
  await map.expectListed('Behind a wall', []);
  expect([await map.inShadow([11.5, 5.5]), await map.inShadow([10.5, 3.5])]).toEqual([false, true]);

  // Casting Number 13 on 3d10-3: 575 of the 1,000 rolls reach 16.
  await map.hover([11.5, 5.5]);
  await expect(page.getByRole('tooltip')).toContainText('57.5% to be affected');
  await expectAccessible(page);

  await page.getByRole('button', { name: 'Enter dice' }).click();
  await page.getByLabel('Type the faces').fill('9 8 7');
  await page.keyboard.press('Enter');
  await page.getByRole('button', { name: 'Roll the rest for me' }).click();
  await expect(page.getByRole('article', { name: /Cinder Burst/ })).toContainText('Skeleton 1');
  const cast = (await app.api(`${API}/table`)).log.at(-1);
  expect(cast.intent.input.centre).toEqual([9, 5]);
  const linesOn = (name) => cast.lines.filter(({ who }) => who === name);
  const leaps = (name) => linesOn(name).some(({ rule }) => rule === 'wfrp2e.partial');
  expect(['Cultist 1', 'Cultist 2', 'Skeleton 1'].map(leaps)).toEqual([false, true, false]);
  for (const name of ['Cultist 1', 'Skeleton 1']) expect(linesOn(name)).not.toEqual([]);
});

test('a figure is dragged from under a template, and from a square that it shares', async ({ page, app }) => {
  const map = await openHall(page, app);
  await chooseSpell(page, 'Cinder Burst');
  await map.click([7.5, 5.5]);
  await map.expectListed('Caught', ['Cultist 1']);
  await map.drag([8.5, 5.5], [8.5, 7.5]);
  await expect.poll(() => standing(app, 'Cultist 1')).toEqual([8, 7]);
  await map.drag([8.25, 7.25], [4.5, 9.5]);
  await expect.poll(() => standing(app, 'Cultist 1')).toEqual([4, 9]);
  expect(await standing(app, 'Cultist 2')).toEqual([8, 7]);
});

test('a fighter moves only their own piece, and Back returns to the last tab', async ({ page, app, join }) => {
  await openHall(page, app);
  await act(app, 'add-figures', { name: 'Bruno', data: { side: 'party' } });
  await act(app, 'place', { figure: 'Bruno', at: [4, 5] });
  await page.goto(app.link('/c/wfrp2e-sample/share'));
  const phone = await join(await invite(page, 'Sam', 'Bruno'));
  await tab(phone, 'Map');
  const map = mapOn(phone);
  await expect(map.surface).toBeVisible();
  await map.drag([4.5, 5.5], [5.5, 7.5]);
  await expect.poll(() => standing(app, 'Bruno')).toEqual([5, 7]);
  await map.drag([2.5, 5.5], [3.5, 5.5]);
  await phone.goBack();
  await expect(phone.locator('main')).toHaveAttribute('data-tab', 'Sheet');
  expect(await standing(app, 'Ilsabet Krohn')).toEqual([2, 5]);
});

test('a cone turns by drag and by key, and finds its best place', async ({ page, app }) => {
  await page.emulateMedia({ colorScheme: 'dark' });
  const map = await openHall(page, app);
  await chooseSpell(page, 'Cone template');
  await map.click([8.5, 5.5]);
  await map.expectListed('Caught', ['Cultist 1']);
  await map.drag([7.5, 5.5], [8.5, 7.5]);
  await map.expectListed('Caught', ['Cultist 2']);
  for (let turns = 0; turns < 9; turns++) await page.keyboard.press('ArrowRight');
  await expect(page.getByText('Nobody is under it.')).toBeVisible();
  await page.getByRole('button', { name: 'Best placement' }).click();
  await expect(page.locator('[data-cover]:not([data-cover=blocked]) [data-part=map-cover-name]')).toHaveCount(2);
  await expectAccessible(page);
});

test('the keyboard alone moves a figure, opens a door and draws a wall', async ({ page, app }) => {
  const map = await openHall(page, app);
  const press = async (keys) => {
    for (const key of keys.split(' ')) await page.keyboard.press(key);
  };
  await map.surface.focus();
  await press('Space Shift+ArrowRight ArrowRight ArrowRight ArrowDown Space');
  await expect.poll(() => standing(app, 'Ilsabet Krohn')).toEqual([9, 6]);
  await expect(page.getByText('Square 9, 6. Ilsabet Krohn.')).toBeAttached();
  await press('o');
  await expect.poll(async () => (await view(app)).board.doors[0].open).toBe(true);

  await page.getByRole('tab', { name: 'Cast' }).focus();
  await press('End');
  await map.surface.focus();
  await press('Enter ArrowLeft ArrowLeft Enter ArrowDown Enter Enter');
  await expect.poll(async () => (await view(app)).board.walls[2]).toEqual(line('10,7 8,7 8,8'));
});

test('figures are placed and dragged, walls and doors are drawn, and it can be undone', async ({ page, app }) => {
  const map = await openHall(page, app);
  await page.getByRole('tab', { name: 'Figures' }).click();
  await page.getByRole('radio', { name: 'Cultist 3' }).check();
  await map.click([3.5, 9.5], [4.5, 9.5]);
  await expect.poll(() => standing(app, 'Skeleton 2')).toEqual([4, 9]);
  await page.keyboard.press('Escape');
  await map.drag([3.5, 9.5], [-0.2, 1.5]);
  await expect.poll(() => standing(app, 'Cultist 3')).toEqual([0, 1]);
  await map.click([0.5, 1.5]);
  await page.getByRole('textbox', { name: 'Elevation in yards' }).fill('3.5');
  await page.getByRole('button', { name: 'Save' }).click();
  await expect(page.locator('[data-name="Cultist 3"]')).toContainText('+3.5');
  await expectAccessible(page);

  await page.getByRole('tab', { name: 'Build' }).click();
  const walls = async () => (await view(app)).board.walls.slice(2);
  await map.drag([1.1, 3.2], [6.8, 2.9]);
  await expect.poll(walls).toEqual([line('1,3 7,3')]);
  await page.getByRole('radio', { name: 'Door', exact: true }).check();
  await map.click([3, 3], [4, 3]);
  await expect.poll(walls).toEqual([line('1,3 3,3'), line('4,3 7,3')]);
  await page.getByRole('radio', { name: 'Erase' }).check();
  await map.click([2, 3.1]);
  await expect.poll(walls).toEqual([line('4,3 7,3')]);
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Undo: Part of the map is erased' }).click();
  await expect.poll(walls).toHaveLength(2);
});

test('a Universal VTT file and a picture can be loaded, and a broken file changes nothing @both', async ({
  page,
  app,
}) => {
  await openHall(page, app);
  await chooseSpell(page, 'Cinder Burst');
  await page.getByRole('tab', { name: 'Build' }).click();
  async function choose(button, name, mimeType, content) {
    const chooser = page.waitForEvent('filechooser');
    await page.getByRole('button', { name: button }).click();
    await (await chooser).setFiles({ name, mimeType, buffer: Buffer.from(content) });
  }
  const png = await page.screenshot({ clip: { x: 0, y: 0, width: 60, height: 30 } });
  const wall = [1, 6].map((x) => ({ x, y: 2 }));
  const file = JSON.stringify({
    resolution: { map_origin: { x: 1, y: 1 }, map_size: { x: 20, y: 10 } },
    line_of_sight: [wall],
    image: png.toString('base64'),
  });

  await choose('Load a Universal VTT map', 'torn.dd2vtt', 'text/plain', file.slice(0, 80));
  await expect(page.getByText('torn.dd2vtt is not a Universal VTT map')).toBeVisible();
  expect((await view(app)).board.width).toBe(16);

  await choose('Load a Universal VTT map', 'crypt.dd2vtt', 'text/plain', file);
  await expect(page.getByRole('dialog')).toContainText('20 × 10 squares, with 1 wall');
  await page.getByRole('button', { name: 'Load the map' }).click();
  const picture = page.locator('[data-part=map-ground] image');
  await expect(picture).toHaveAttribute('width', '20');
  expect((await view(app)).board.walls).toEqual([line('0,1 5,1')]);
  const pixels = await picture.evaluate(async (shown) => {
    const image = Object.assign(new Image(), { src: shown.getAttribute('href') });
    await image.decode();
    return [image.naturalWidth, image.naturalHeight];
  });
  expect(pixels).toEqual([60, 30]);

  await choose('Replace it', 'floor.png', 'image/png', png);
  await page.getByRole('textbox', { name: 'Squares across' }).fill('24');
  await page.getByRole('button', { name: 'Fit it' }).click();
  await expect
    .poll(async () => (await view(app)).board)
    .toMatchObject({ width: 24, height: 12, picture: { width: 24, height: 12 } });
  await page.getByRole('tab', { name: 'Cast' }).click();
  await expect(page.getByLabel('Spell', { exact: true })).toHaveValue('');
});

test('in WFRP 1st edition, a tap on one of a group marks all who are chained to them', async ({ page, app }) => {
  const figures = {
    'Ilse Brandt': [1, 1],
    'Grave robber 1': [6, 1],
    'Grave robber 2': [7, 2],
    'Grave robber 3': [9, 2],
  };
  await app.api('/campaigns/wfrp1e-sample/commands', { type: 'act', action: 'load-map', input: { map: { figures } } });
  await page.goto(app.link('/c/wfrp1e-sample/map'));
  await chooseSpell(page, 'Fire Ball');
  await expect(page.getByRole('group', { name: 'Targets' })).toBeVisible();
  await mapOn(page).click([6.5, 1.5]);
  await expect(page.locator('[data-mark=target] [data-part=map-token-initials]')).toHaveText(['G1', 'G2']);
  await expect(page.locator('[data-name="Grave robber 2"] [data-part=map-tag]')).toContainText('%');
  expect(await page.locator('[data-part=map-groups]').getAttribute('d')).toContain('M6.5,1.5L7.5,2.5');
  await expectAccessible(page);
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('one finger drags a template or pans, and two zoom', async ({ page, app }) => {
    const map = await openHall(page, app);
    const screen = await page.context().newCDPSession(page);
    async function swipe(from, to) {
      const [start, end] = await Promise.all([from, to].map((points) => Promise.all(points.map(map.pixelOf))));
      await screen.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: start });
      await screen.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: end });
      await screen.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    }
    const leftOf = async (x) => (await map.pixelOf([x, 0])).x;
    const square = async () => (await leftOf(1)) - (await leftOf(0));

    await chooseSpell(page, 'Cinder Burst');
    const { x, y } = await map.pixelOf([5.5, 8.5]);
    await page.touchscreen.tap(x, y);
    // Any sooner, the drag would begin with the second half of a double tap.
    await page.waitForTimeout(500);
    await swipe(line('5.5,8.5'), line('9.5,5.5'));
    await map.expectListed('Behind a wall', ['Skeleton 1']);
    await expect(page.getByRole('button', { name: 'Enter dice' })).toBeInViewport({ ratio: 1 });
    await expectAccessible(page);

    const [before, size] = [await leftOf(0), await square()];
    await swipe(line('3,9'), line('5,9'));
    await expect.poll(() => leftOf(0)).toBeCloseTo(before + 2 * size, 0);
    await swipe(line('3,9 5,9'), line('2,9 6,9'));
    await expect.poll(square).toBeCloseTo(2 * size, 0);
  });
});

test('a floor is laid from the Build panel, and a low wall casts a shadow', async ({ page, app }) => {
  const map = await openHall(page, app);
  await act(app, 'add-low-wall', { points: line('7,3 7,9'), height: 3 });
  await chooseSpell(page, 'Cinder Burst');
  await map.click([6.5, 5.5]);
  await expect.poll(() => map.inShadow([7.5, 5.5])).toBe(true);

  await page.getByText('Build', { exact: true }).click();
  await page.getByRole('button', { name: 'Lay a floor' }).click();
  const dialog = page.getByRole('dialog');
  await dialog.getByRole('textbox', { name: /Elevation/ }).fill('3');
  await page.keyboard.press('Tab');
  await dialog.locator('button[type=submit]').click();
  await expect.poll(async () => (await view(app)).board.floors).toEqual([{ elevation: 3 }]);
});
