import { expect, test } from 'vitest';
import wfrp2e from '../../src/rulesets/wfrp2e/index.ts';
import { expectSameWhenRenamed } from '../support/renamed-twin.ts';
import { player, seat } from '../viewers/support.ts';
import { CLEAN, gerd } from './support.ts';

const burst = { caster: 'Ilsabet Krohn', spell: 'Cinder Burst', dice: 3, ingredient: true, targets: ['Cultist 1'] };

test('core.names: renaming every record of the sample changes no number', () =>
  expectSameWhenRenamed(wfrp2e, [
    { odds: 'cast', ...burst },
    { do: 'cast', ...burst, rolled: [1, 2, 3] },
    { do: 'next-round' },
    {
      do: 'cast',
      caster: 'Ilsabet Krohn',
      spell: "Fires of U'Zhul",
      dice: 2,
      targets: ['Cultist 2'],
      rolled: [7, 8, 4],
    },
    { do: 'switch-winds', winds: ['Morrslieb full'] },
    { do: 'begin-cast', caster: 'Ilsabet Krohn', spell: 'Rekindle the Beacon', override: 'For the test' },
    { do: 'next-round' },
  ]));

test('wfrp2e.ingredient: stock is found under a renamed spell, and under the ingredient', async () => {
  const game = await gerd({ caster: { ingredients: { Flare: 1, 'a sulphur bead': 1 } } });
  game.do('rename', { kind: 'spell', name: 'Flare', to: 'Blaze' });
  for (const _ of [1, 2]) game.cast(CLEAN, { spell: 'Blaze', ingredient: true });
  expect(game.gerd().ingredients).toEqual({ Blaze: 0, 'a sulphur bead': 0 });
});

test("wfrp2e.effects: a cast replaces an earlier one, and leaves the GM's effect of the same name", async () => {
  const game = await gerd({ caster: { effects: [{ name: 'Flare' }] }, spell: { duration: '1 hour' } });
  for (const _ of [1, 2]) game.cast(CLEAN);
  expect(game.gerd().effects.map(({ rule }) => rule)).toEqual(['core.effects', 'wfrp2e.effects']);
});

test('wfrp2e.wind-sources: the local winds are set and stilled under a new name', async () => {
  const game = await gerd();
  game.do('set-winds', { perDie: 1 });
  game.do('rename', { kind: 'wind', name: 'Local winds', to: 'Here' });
  game.do('set-winds', { perDie: 2 });
  expect(game.cast(CLEAN).outcome.total).toBe(20 + 3 * 2);
  game.do('set-winds', {});
  expect(game.cast(CLEAN).outcome.total).toBe(20);
});

test('wfrp2e.full: a template over a hidden foe changes nothing that the player receives', async () => {
  async function received(at, rolled) {
    const game = await gerd({
      spell: { template: 'small', range: 48, damage: 3, hits: 'd2', duration: '1 hour' },
      figures: [{ name: 'Lurker', hidden: true, armourPoints: { head: 2 } }],
      map: { figures: { Gerd: [0, 0], Lurker: at } },
    });
    const ann = seat(game.campaign, player('Ann', 'Gerd'));
    game.cast([...CLEAN, ...rolled], { centre: [8, 8] });
    const text = JSON.stringify([ann.log(), ann.sheet('Gerd')], (key, value) =>
      key === 'writtenAt' ? undefined : value,
    );
    return { text, wounds: game.body('Lurker').wounds };
  }
  // One hit, to the body, of 10 + 3 with Fury confirmed and 1 more, less Toughness Bonus 3.
  const [caught, missed] = [await received([8, 8], [1, 60, 10, 1, 1]), await received([20, 15], [])];
  expect([caught.wounds, missed.wounds]).toEqual([0, 10]);
  expect(caught.text).toBe(missed.text);
});

test("wfrp2e.base.curse: format 1's burnt-out Magic is told from other losses of Magic", () => {
  const loss = { name: 'Spent', rule: 'wfrp2e.base.curse', modifiers: { magic: -1 } };
  const effects = [loss, { ...loss, tags: [] }, { ...loss, rule: 'core.effects' }];
  expect(wfrp2e.fromFormat1('caster', { effects }).effects.map(({ tags }) => tags)).toEqual([
    ['burnt-out'],
    [],
    undefined,
  ]);
});

test('wfrp2e.base.lore: the sheet points out a misspelt lore and misspelt stock', async () => {
  const game = await gerd({ caster: { lores: ['fier', 'fire'], ingredients: { Flair: 1, Flare: 1 } } });
  const warned = game.view('Gerd').sections.flatMap(({ items = [] }) => items.filter(({ tone }) => tone === 'warning'));
  expect(warned.map(({ label }) => label)).toEqual(['Arcane Lore (Fier)', 'Flair']);
});
