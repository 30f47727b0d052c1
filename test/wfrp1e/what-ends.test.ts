import { expect, test } from 'vitest';
import { statOf } from '../../src/rulesets/wfrp1e/shared/body.ts';
import { names, wizard } from './support.ts';

const giving = (...spells) => ({ powerLevel: 90, wounds: 20, gifts: spells.map((spell) => ({ spell, uses: 5 })) });
const borne = (game, name = 'Ada') => names(game.creature(name).effects);
const ORC = { name: 'Orc', wounds: 20 };
const against = (ada, odo = {}) => wizard(ada, { casters: [{ name: 'Odo', side: 'foe', ...odo }], figures: [ORC] });

test('a zone triples the Attacks that are left when Hammerhand ends', async () => {
  const game = await wizard(giving('Hammerhand', 'Zone of Steadfastness'));
  game.cast('Hammerhand', { rolled: [3] });
  game.cast('Zone of Steadfastness');
  expect(statOf(game.creature('Ada'), 'a')).toBe(6);
  game.do('take-blow', { who: 'Ada', damage: 9 });
  expect(statOf(game.creature('Ada'), 'a')).toBe(3);
});

test('Wind Blast halves blows in melee, until its caster can no longer concentrate', async () => {
  const game = await against(giving('Wind Blast'), giving('Steal Mind'));
  game.cast('Wind Blast', { targets: ['Orc'] });
  game.do('take-blow', { who: 'Ada', from: 'Orc', damage: 9 });
  expect(game.creature('Ada').wounds).toBe(17);
  game.cast('Steal Mind', { caster: 'Odo', targets: ['Ada'], rolled: [99, 3] });
  expect(borne(game, 'Orc')).toEqual([]);
});

test('a fading creature deals no damage', async () => {
  const game = await against({ wounds: 20 });
  game.do('add-effect', { name: 'Fading', targets: ['Orc'] });
  game.do('take-blow', { who: 'Ada', from: 'Orc', damage: 9 });
  expect(game.creature('Ada').wounds).toBe(20);
});

test('a caster has one guardian at a time', async () => {
  const game = await wizard(giving('Summon Guardian'));
  game.cast('Summon Guardian', { rolled: [1] });
  game.cast('Summon Guardian', { rolled: [1] });
  expect([borne(game).length, game.campaign.world().creatures().length]).toEqual([1, 2]);
});

test('nothing harms someone who has vanished', async () => {
  const game = await against(giving('Vanish'), giving('Fire Ball'));
  game.cast('Vanish', { rolled: [6] });
  game.cast('Fire Ball', { caster: 'Odo', targets: ['Ada'] });
  game.do('take-blow', { who: 'Ada', damage: 9 });
  expect(game.creature('Ada').wounds).toBe(20);
});

test.each([
  [2, []],
  [3, ['Curse']],
])('Remove Curse at level 2, on a Curse of level %i, leaves %j', async (level, left) => {
  const game = await against(giving('Remove Curse'), { ...giving('Curse'), careers: { wizard: level } });
  game.cast('Curse', { caster: 'Odo', targets: ['Orc'], rolled: [99] });
  game.cast('Remove Curse', { targets: ['Orc'] });
  expect(borne(game, 'Orc')).toEqual(left);
});

test.each([
  [50, 15],
  [51, 17],
  [99, 17],
])('Assault of Stones, with %i for the location, leaves %i wounds to one in a breastplate', async (place, left) => {
  const game = await against(giving('Assault of Stones'), { wounds: 20, armour: { body: 2 } });
  game.cast('Assault of Stones', { targets: ['Odo'], rolled: [4, place] });
  expect(game.creature('Odo').wounds).toBe(left);
});

test('Curse of Undead ends in undeath, with WP, Dex and Fel of 10 and no magic', async () => {
  const game = await against(giving('Curse of Undead'), giving('Flight'));
  game.cast('Curse of Undead', { targets: ['Odo'], rolled: [99] });
  const { lines } = game.do('pass-time', { days: 1 });
  expect(['s', 'wp', 'dex', 'fel'].map((stat) => statOf(game.creature('Odo'), stat))).toEqual([0, 10, 10, 10]);
  expect(game.cast('Flight', { caster: 'Odo' }).status).toBe('refused');
  expect(lines.filter(({ tone }) => tone === 'warning')).toEqual([]);
});

test.each(['Zone of Cold', 'Flight', 'Wind Blast'])(
  'one who is down does not pay for %s, which would end',
  async (spell) => {
    const game = await wizard({ ...giving(spell), wounds: 0 });
    expect(game.cast(spell)).toMatchObject({ status: 'refused', rule: 'core.steps' });
  },
);

test('where dice say how many targets a spell takes, it reaches that many', async () => {
  const spells = [{ name: 'Hex', level: 1, cost: 1, targets: 'D3', damage: '5' }];
  const game = await wizard(giving('Hex'), { spells, figures: [ORC, { ...ORC, name: 'Ogre' }] });
  game.cast('Hex', { targets: ['Orc', 'Ogre'], rolled: [1] });
  expect(['Orc', 'Ogre'].map((name) => game.creature(name).wounds)).toEqual([18, 20]);
});

test('fire does 2D4 less in a Hail Storm', async () => {
  const game = await against(giving('Hail Storm'));
  game.cast('Hail Storm', { targets: ['Orc'], rolled: [1] });
  game.do('take-blow', { who: 'Orc', damage: 10, tags: ['fire'], rolled: [1, 4] });
  expect(game.creature('Orc').wounds).toBe(18);
});
