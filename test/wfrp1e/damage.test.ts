import { expect, test } from 'vitest';
import { itemised, lineOf, rollsOf, textOf } from '../support/reading.ts';
import { names, wizard } from './support.ts';

const SPELLS = [
  { name: 'Stone', damage: 'D6' },
  { name: 'Darts', damage: 'D4', per: 'dart' },
  { name: 'Bolt', damage: 'D6', missile: true },
  { name: 'Wither', damage: 'D6', ignoresArmour: true, ignoresToughness: true },
  { name: 'Kindle', damage: 'D6', flammableOnly: true },
  { name: 'Volley', damage: '5', hits: 'D3', per: 'volley' },
  { name: 'Mend', heals: 'D6', failureDamage: 'D4' },
];

/** Odo has T 3, I 30 and 10 wounds, unless `odo` says otherwise. */
const against = (odo = {}, ada = {}, figures = []) =>
  wizard(
    { spells: [...names(SPELLS), 'Cure Light Injury', 'Hammerhand'], ...ada },
    { spells: SPELLS, casters: [{ name: 'Odo', wounds: 10, ...odo }], figures },
  );
const hit = (game, spell, rolled, fields = {}) => game.cast(spell, { targets: ['Odo'], rolled, ...fields });
const oddsOf = (game, spell, fields = {}) =>
  game.ask('cast', { spell, targets: ['Odo'], consequences: true, ...fields }).consequences;

test.each([
  [2, 2],
  [3, 2],
  [4, 1],
  [5, 0],
  [6, 0],
])('damage of %i against T 3 and 2 wounds leaves %i', async (face, wounds) => {
  const game = await against({ wounds: 2 });
  const line = hit(game, 'Stone', [face]).lines.at(-1);
  expect([line, game.sheet('Odo').wounds]).toMatchObject([{ who: 'Odo' }, wounds]);
  expect(itemised(line)).toEqual([
    ['Damage', face],
    ['Toughness', -3],
  ]);
});

test('wfrp1e.base.missile: the report takes off Toughness and armour, and then the smaller half', async () => {
  const game = await against({ profile: { t: 1 }, armour: { leftLeg: 2 } });
  const result = hit(game, 'Bolt', [30, 6, 91]);
  expect(rollsOf(result)).toEqual(['Odo: Initiative test', 'Ada: Damage to Odo', 'Ada: Hit location']);
  expect(itemised(lineOf(result, 'loses 2'))).toEqual([
    ['Damage', 6],
    ['Toughness', -1],
    ['Armour (left leg)', -2],
    ['Halved by the Initiative test', -1],
  ]);
});

test.each([
  ['head', 1, 15],
  ['rightArm', 16, 35],
  ['leftArm', 36, 55],
  ['body', 56, 80],
  ['rightLeg', 81, 90],
  ['leftLeg', 91, 100],
])('armour on the %s stops blows at %i to %i', async (location, low, high) => {
  const game = await against({ armour: { [location]: 3 } });
  for (const face of [low, high]) hit(game, 'Stone', [6, face]);
  expect(game.sheet('Odo').wounds).toBe(10);
  hit(game, 'Stone', [6, (high % 100) + 1]);
  expect(game.sheet('Odo').wounds).toBe(7);
});

test('the same armour all over needs no hit location, and a shield adds to it', async () => {
  const armour = { head: 1, body: 1, leftArm: 1, rightArm: 1, leftLeg: 1, rightLeg: 1, shield: true };
  const game = await against({ armour });
  hit(game, 'Stone', [6]);
  expect(game.sheet('Odo').wounds).toBe(9);
});

test('a spell that ignores Toughness and armour deals all that it rolls', async () => {
  const game = await against({ armour: { body: 2 } });
  expect(itemised(lineOf(hit(game, 'Wither', [4]), 'has 6 left'))).toEqual([['Damage', 4]]);
});

test('fire that harms only what burns spares the rest', async () => {
  expect(hit(await against(), 'Kindle', []).sheets.Odo.wounds).toBe(10);
  expect(textOf(hit(await against({ flammable: true }), 'Kindle', [5]))).toContain('Odo loses 2');
});

test('blows stop once their target is down', async () => {
  const game = await against({ wounds: 5, profile: { t: 0 } });
  expect(rollsOf(hit(game, 'Darts', [4, 1], { count: 4 }))).toEqual(['Ada: Damage to Odo', 'Ada: Damage to Odo']);
  expect(rollsOf(hit(game, 'Darts', []))).toEqual([]);
});

test('the odds count only the wounds that a target has to lose', async () => {
  const game = await against({ wounds: 3, profile: { t: 2 } });
  // A dart deals 0, 0, 1 or 2. Of 64 throws of three, 8 deal none, 12 deal one and 18 deal two.
  expect(oddsOf(game, 'Darts', { count: 3 })).toMatchObject({
    'Wounds dealt': { 0: '1/8', 1: '3/16', 2: '9/32', 3: '13/32' },
    'Targets down': { 0: '19/32', 1: '13/32' },
  });
});

test('the odds of several blows allow for a ward that the first wound ends', async () => {
  const effects = [{ name: 'Ward', modifiers: { armour: 3 }, endsOn: ['wounded'] }];
  const game = await against({ profile: { t: 0 }, effects });
  // Only a 4 gets through. After it, the second dart deals its whole D4.
  expect(oddsOf(game, 'Darts', { count: 2 })['Wounds dealt']).toEqual({
    0: '9/16',
    1: '3/16',
    2: '1/16',
    3: '1/16',
    4: '1/16',
    5: '1/16',
  });
});

test('a wound ends a spell that lasts until one, and a harmless blow does not', async () => {
  const game = await against();
  game.cast('Hammerhand', { rolled: [1] });
  game.do('add-effect', { name: 'Cold', targets: ['Ada'] });
  game.cast('Stone', { targets: ['Ada'], rolled: [3] });
  expect(names(game.ada().effects)).toEqual(['Hammerhand', 'Cold']);
  game.cast('Stone', { targets: ['Ada'], rolled: [4] });
  expect(names(game.ada().effects)).toEqual(['Cold']);
});

test('wfrp1e.base.missile: each missile strikes its own number of a group, from the first named', async () => {
  const game = await against({}, {}, [{ name: 'A' }, { name: 'B' }]);
  const result = hit(game, 'Volley', [2, 1], { targets: ['A', 'Odo', 'B'], count: 2 });
  expect(rollsOf(result)).toEqual(['Ada: Creatures struck', 'Ada: Creatures struck']);
  expect(['A', 'Odo', 'B'].map((name) => game.creature(name).wounds)).toEqual([2, 8, 6]);
});

test('healing says what it restored, and stops at W', async () => {
  const game = await against({ wounds: 1, profile: { w: 6 } });
  const result = hit(game, 'Mend', [3]);
  expect(rollsOf(result)).toEqual(['Ada: Healing']);
  expect(result.lines.at(-1)).toMatchObject({
    tone: 'good',
    told: 'Odo is healed.',
  });
  expect(oddsOf(game, 'Mend')['Wounds healed']).toEqual({ 1: '1/6', 2: '5/6' });
});

test('Cure Light Injury says when someone is past its help', async () => {
  const result = hit(await against({ wounds: 1 }), 'Cure Light Injury', []);
  expect([lineOf(result, 'too badly hurt').who, result.sheets.Odo.wounds]).toEqual(['Odo', 1]);
});

test('a cure that fails does harm, unless it was interrupted', async () => {
  const game = await against({}, { magicPoints: 5 });
  expect(rollsOf(hit(game, 'Mend', [], { interrupted: true }))).toEqual([]);
  expect(rollsOf(hit(game, 'Mend', [6, 6, 3]))).toEqual(['Ada: Casting roll', 'Ada: Harm']);
  expect(game.sheet('Odo').wounds).toBe(7);
});

test('a failed cure does not count someone who was already down as felled', async () => {
  const game = await against({ wounds: 0 }, { magicPoints: 1 });
  expect(oddsOf(game, 'Mend')['Targets down']?.[1]).toBeUndefined();
});
