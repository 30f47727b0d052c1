import type { Page } from '@playwright/test';
import { expect, expectAccessible, tableOn, test } from './support/index.ts';
import { layoutFaults } from './support/layout.ts';
import { dock } from './support/phone.ts';

const CAMPAIGN = '/campaigns/barrow';
const caster = (name: string, lore: string, ag: number, more: object) => ({
  name,
  lores: [lore],
  magic: 2,
  wounds: 12,
  profile: { s: 40, t: 30, wp: 50, ag },
  ...more,
});

/** Their Agility is so far apart that no initiative die can change the order. */
const SCENE = {
  ruleset: 'wfrp2e',
  title: 'Barrow',
  casters: [
    caster('Ilsa', 'fire', 70, {}),
    caster('Voll', 'necromancy', 40, { side: 'foe', talents: ['dark-magic'] }),
    caster('Anselm', 'sigmar', 25, { career: 'anointed-priest' }),
  ],
  figures: [{ name: 'Lurker', hidden: true, profile: { ag: 55 } }],
};

function orderOn(page: Page) {
  const items = page.getByRole('list', { name: 'Turn order' }).getByRole('listitem');
  return {
    items,
    current: items.and(page.locator('[aria-current]')),
    of: (hasText: string) => items.filter({ hasText }),
  };
}

async function linkFor(app, link: object): Promise<string> {
  return (await app.api(`${CAMPAIGN}/links`, link)).urls[0];
}

test('a Bright wizard, a priest and a necromancer fight in turns, and only dice are typed @both', async ({
  app,
  page,
  join,
}) => {
  test.slow();
  await app.api('/restore', SCENE);
  await page.goto(app.link('/c/barrow'));
  const phone = await join(await linkFor(app, { role: 'player', name: 'Sam', creatures: ['Anselm'] }));
  const [gm, sam, order, samsOrder] = [tableOn(page), tableOn(phone), orderOn(page), orderOn(phone)];
  const nextTurn = async (name: string) => {
    await gm.finish(() => gm.button('Next turn').click());
    await expect(order.current).toHaveText(name);
  };
  const enter = async (who: typeof gm, ...faces: string[]) => {
    await who.send(() => who.button('Enter dice').click());
    for (const each of faces) await who.typeDice(each);
  };

  await gm.finish(() => gm.choose('Turns', 'Start a fight with turns'));
  await expect(order.items).toHaveText(['Ilsa', 'Lurker', 'Voll', 'Anselm']);
  await expect(samsOrder.items).toHaveText(['Ilsa', 'Voll', 'Anselm']);

  // Two hits of 1d10 + 3, each less a Toughness Bonus of 3.
  await gm.pick('Ilsa', 'Fire Ball', 'Voll');
  await enter(gm, '6 7', '5', '3');
  await expect(gm.meter('Voll', 'Wounds')).toContainText('4/12');
  await nextTurn('Lurker');
  await expect(samsOrder.current).toHaveText('Ilsa');
  await nextTurn('Voll');

  await gm.pick('Voll', 'Re-animate');
  await enter(gm, '2 5 6');
  await gm.finish(() => gm.waiting.locator('[data-variant=primary]').click());
  await expect(gm.meter('Zombie', 'Wounds')).toContainText('12/12');
  await gm.send(() => order.of('Zombie').dragTo(order.of('Ilsa')));
  await expect(order.items).toHaveText(['Zombie', 'Ilsa', 'Lurker', 'Voll', 'Anselm']);
  await gm.button('Move Lurker').focus();
  await page.keyboard.press('Enter');
  await gm.send(() => page.getByRole('menuitem', { name: 'Leave out' }).press('Enter'));
  await nextTurn('Anselm');

  await expect(phone.getByText('Your turn')).toBeVisible();
  await sam.button(/^Hammer of Sigmar /).click();
  await enter(sam, '3 4');
  await sam.button('Done', dock(phone)).click();
  await expect(phone.getByRole('region', { name: 'Anselm' })).toContainText('Impact');
  await expectAccessible(phone);

  await sam.button('Make a test').click();
  await sam.dialog.getByRole('combobox', { name: 'Test' }).selectOption('Fear');
  await expect(sam.odds).toContainText('50%');
  await enter(sam, '50');
  await expect(dock(phone)).toContainText('passes');

  // The better of two dice + 4, less a Toughness Bonus of 3. Voll has 4 Wounds, so he stands only if both are under 3.
  await gm.choose('More for Voll', 'Take a blow');
  await gm.dialog.getByRole('group', { name: 'By' }).getByLabel('Anselm').check();
  await expect(gm.region('Consequences')).toContainText('A target goes down 96%');
  await enter(gm, '1 3');
  await expect(samsOrder.of('Voll')).toHaveText('Voll, down');

  await gm.finish(() => gm.button('Next turn').click());
  await expect(gm.clock).toContainText('Round 2');
  expect(await layoutFaults(page)).toEqual([]);
  await expectAccessible(page);
});

test('a zone is drawn on the map for the GM and the display, and the bestiary is offered', async ({
  app,
  page,
  join,
}) => {
  const steps = [
    {
      step: 'area',
      radius: 6,
      follows: true,
      inside: [{ step: 'effect', conditions: ['blinded'], only: ['enemies'] }],
    },
  ];
  await app.api('/restore', {
    ...SCENE,
    spells: [{ name: 'Halo', castingNumber: 3, duration: '1 minute', steps }],
    map: {
      width: 16,
      height: 10,
      walls: [
        [
          [7, 0],
          [7, 4],
        ],
      ],
      figures: { Ilsa: [5, 4], Voll: [4, 6] },
    },
  });
  const act = (action: string, input: object, more = {}) =>
    app.api(`${CAMPAIGN}/commands`, { type: 'act', action, input, ...more });
  await act('start-fight', { turns: true });
  await act('cast', { caster: 'Ilsa', spell: 'Halo' }, { rolled: [3, 4], override: '' });
  const { button, dialog, region, submit, meter } = tableOn(page);
  await page.goto(app.link('/c/barrow'));
  await button('Add figures').click();
  await expect(dialog.locator('datalist option[value=Wolf]')).toBeAttached();
  await dialog.getByLabel('Name', { exact: true }).first().fill('Wolf');
  await submit();
  await expect(meter('Wolf', 'Wounds')).toContainText('10/10');

  await button('Who is inside: Halo').click();
  await dialog.getByLabel('Wolf').check();
  await submit();
  await expect(region('Figures')).toContainText('Blinded');

  await page.getByRole('link', { name: 'Map' }).click();
  const display = await join(await linkFor(app, { role: 'display', name: 'TV' }), {
    viewport: { width: 1280, height: 720 },
  });
  for (const screen of [page, display]) await expect(screen.locator('[data-part=map-area]')).toHaveText('Halo');
  await expect(orderOn(display).current).toHaveText('Ilsa');
});

test('a slow spell is begun from its tile, and abandoned from its caster’s card', async ({ app, page }) => {
  const table = tableOn(page);
  await page.goto(app.link('/c/wizards-sample'));
  await table.pick('Marit Holloway', 'Porter');
  // Typed with no pause, the letters go to the palette, and none acts as a shortcut.
  await page.keyboard.press('Control+k');
  await page.keyboard.type('start a fight');
  await expect(table.dialog.getByLabel('Command', { exact: true })).toHaveValue('start a fight');
  await table.send(() => page.getByRole('menuitem').first().click());
  await table.send(() => table.button('Begin casting').click());
  await table.send(() => table.button(/^Abandon/, table.region('Casters')).click());
  await expect(table.region('Casters')).not.toContainText('Porter');
});
