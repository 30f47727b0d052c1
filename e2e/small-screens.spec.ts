import { expect, PHONE, tableOn, test } from './support/index.ts';
import { layoutFaults } from './support/layout.ts';
import { dock, tab } from './support/phone.ts';
import type { App } from './support/server.ts';
import { settled } from './support/tour.ts';

const TOWER = '/campaigns/wfrp2e-sample';
const ILSABET = 'Ilsabet Krohn';
const WHOLLY = { ratio: 0.99 };
const SIZES = { 'a phone 320 px wide': { width: 320, height: 568 }, 'a sideways phone': { width: 740, height: 360 } };

const act = (app: App, action: string, input: object, more = {}) =>
  app.api(`${TOWER}/commands`, { type: 'act', action, input, ...more });
const linkFor = async (app: App, body: object) => (await app.api(`${TOWER}/links`, body)).urls[0];

for (const [name, viewport] of Object.entries(SIZES)) {
  test.describe(`on ${name}`, () => {
    test.use({ ...PHONE, viewport });

    test('a player sees their name, who is caught and even ways to defend', async ({ app, page }) => {
      await page.goto(await linkFor(app, { role: 'player', name: 'Sam', creatures: [ILSABET] }));
      const title = page.getByRole('heading', { name: ILSABET, level: 1 });
      expect(await title.evaluate((each) => each.scrollWidth - each.clientWidth)).toBe(0);

      await tab(page, 'Map');
      await page.getByLabel('Spell', { exact: true }).selectOption({ label: 'Cinder Burst' });
      const caught = page.getByRole('list', { name: 'Caught' });
      await expect(caught.getByRole('listitem')).toHaveText([/%/, /%/, /%/]);
      await expect(caught).toBeInViewport(WHOLLY);
      const [list, bar] = await Promise.all(
        [caught, page.locator('[data-part=button-bar]')].map((each) => each.boundingBox()),
      );
      expect(list.y + list.height).toBeLessThanOrEqual(bar.y);

      await tab(page, 'Cast');
      const touch = { caster: 'Brother Anselm', spell: 'Sleep', targets: [ILSABET] };
      await act(app, 'cast', touch, { override: '', rolled: [9, 8, 2], ask: true });
      const answers = dock(page).getByRole('button', { name: /^(Dodge|Parry|No defence)/ });
      await expect(answers).toHaveCount(3);
      const sizes = await answers.evaluateAll((all) => all.map((each) => `${each.clientWidth} × ${each.clientHeight}`));
      expect(new Set(sizes).size).toBe(1);
      await expect(page.getByRole('navigation')).toBeInViewport(WHOLLY);
    });

    test("the GM's table fits, with the Roll button in reach", async ({ app, page }) => {
      const table = tableOn(page);
      await page.goto(app.link('/c/wfrp2e-sample'));
      await table.pick(ILSABET, 'Fire Ball', 'Cultist 1');
      await settled(page);
      expect(await layoutFaults(page)).toEqual([]);
      await expect(table.button('Roll')).toBeInViewport(WHOLLY);
    });
  });
}

test('a display of 720 lines holds six of the party, the map and a report on six targets', async ({ app, join }) => {
  for (const name of ['Gottfried von Hammerstein', 'Wilhelmina']) await act(app, 'copy', { original: ILSABET, name });
  await act(app, 'set-turn-order', {}, { thenRoll: true });
  const targets = ['Cultist 1', 'Cultist 2', 'Dagna the Shield', 'Nettle', 'Brother Anselm', 'Wilhelmina'];
  await act(
    app,
    'cast',
    { caster: ILSABET, spell: 'Cinder Burst', targets },
    { override: '', rolled: [9, 9, 8], thenRoll: true },
  );
  const display = await join(await linkFor(app, { role: 'display', name: 'Television' }), {
    viewport: { width: 1280, height: 720 },
  });
  await expect(display.getByRole('article')).toBeInViewport(WHOLLY);
  const cards = display.locator('[data-part=member]');
  await expect(cards).toHaveCount(6);
  for (const card of await cards.all()) await expect(card).toBeInViewport(WHOLLY);
  const tops = await cards.evaluateAll((all) => all.map((each) => each.getBoundingClientRect().top));
  expect(new Set(tops).size).toBe(1);
  expect(await layoutFaults(display)).toEqual([]);
});
