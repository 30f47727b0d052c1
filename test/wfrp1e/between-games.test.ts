import { expect, test } from 'vitest';
import { play } from '../support/play.ts';

const activitiesIn = (game) =>
  Object.fromEntries(game.world.all(game.world.ruleSet.casters).map(({ name, activity }) => [name, activity.name]));

test.each(['wfrp1e', 'magick'])('in %s a day of rest heals a light wound, and a week a heavy one', async (ruleset) => {
  const hurt = (name, wounds) => ({ name, wounds, profile: { w: 12 } });
  const casters = [hurt('Ada', 2), hurt('Odo', 1), hurt('Una', 2)];
  const game = await play({ ruleset, casters });
  game.do('pass-time', { days: 8, activity: { Una: 'active' } });
  expect(casters.map(({ name }) => game.sheet(name).wounds)).toEqual([10, 3, 2]);
  expect(game.do('set-date', { date: '1 Nachexen 2512' }).outcome.today).toBe('Wellentag 1 Nachexen 2512');
});

test('a rest gives each caster the best activity that they are allowed', async () => {
  const spent = { powerLevel: 10, magicPoints: 0 };
  const game = await play({
    ruleset: 'wfrp1e',
    casters: [
      { name: 'Wizard', ...spent, magicPoints: 5 },
      { name: 'Cleric', ...spent, careers: { cleric: 1 }, skills: ['meditation'] },
      { name: 'Armoured', ...spent, careers: { cleric: 1 }, skills: ['meditation'], armour: { body: 1 } },
      { name: 'Druid', ...spent, careers: { 'druidic-priest': 1 } },
    ],
  });
  game.do('rest');
  expect(activitiesIn(game)).toEqual({ Wizard: 'sleep', Cleric: 'meditate', Armoured: 'sleep', Druid: 'rite' });
  expect(['Wizard', 'Cleric', 'Armoured', 'Druid'].map((name) => game.sheet(name).magicPoints)).toEqual([
    10, 10, 0, 10,
  ]);
});

test('with counting on, the party casts only what it has stocked, and foes are not held to it', async () => {
  const wizard = { spells: ['Fire Ball', 'Flight'], powerLevel: 20 };
  const casters = [
    { name: 'Ada', ...wizard },
    { name: 'Witch', side: 'foe', ...wizard },
  ];
  const game = await play({ ruleset: 'wfrp1e', options: { countIngredients: 'on' }, casters });
  const barsTo = (caster) => (game.plan('cast', { caster, spell: 'Flight' }).refusals ?? []).map(({ rule }) => rule);
  expect([barsTo('Ada'), barsTo('Witch')]).toEqual([['wfrp1e.ingredients'], []]);
  game.do('restock', { caster: 'Ada' });
  expect(Object.values(game.sheet('Ada').ingredients)).toEqual([5, 5]);
  expect(barsTo('Ada')).toEqual([]);
});

test.each([
  ['wfrp1e', 5],
  ['magick', 5],
  ['wfrp2e', 10],
])('in %s a Skeleton needs no numbers, and is saved unhurt', async (ruleset, wounds) => {
  const game = await play({
    ruleset,
    figures: [{ name: 'Thug', wounds: 1, ...(ruleset === 'wfrp2e' ? { maxWounds: 9 } : { profile: { w: 9 } }) }],
  });
  game.do('add-figures', { name: 'Skeleton', count: 3 });
  expect(game.world.creature('Skeleton 3')).toMatchObject({
    wounds,
    profile: { ws: 25 },
    traits: expect.arrayContaining(['undead']),
  });
  game.do('save-to-bestiary', { original: 'Thug', name: 'Rough' });
  game.do('add-figures', { name: 'Rough' });
  expect(game.world.creature('Rough').wounds).toBe(9);
});
