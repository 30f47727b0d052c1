import { expect, test } from 'vitest';
import { itemised, lineOf, rollsOf } from '../support/reading.ts';
import { wizard } from './support.ts';

const ODO = { name: 'Odo', powerLevel: 6, profile: { wp: 45 } };
const ORCS = [1, 2, 3].map((number) => ({ name: `Orc ${number}`, profile: { wp: 30 } }));
const duel = (ada = {}, odo = {}) => wizard(ada, { casters: [{ ...ODO, ...odo }], figures: ORCS });

test('wfrp1e.magic-test: a victim who rolls their WP or less is unaffected', async () => {
  const game = await duel({ spells: ['Steal Mind'] });
  const resisted = game.cast('Steal Mind', { targets: ['Orc 1'], rolled: [30] });
  expect(resisted).toCite('wfrp1e.magic-test');
  expect([resisted.outcome, game.creature('Orc 1').effects]).toEqual([
    { success: true, tookHold: false, magicTest: 'resisted' },
    [],
  ]);
  game.cast('Steal Mind', { targets: ['Orc 1'], rolled: [31, 4] });
  expect(game.creature('Orc 1').effects).toMatchObject([
    { name: 'Steal Mind', by: 'Ada', endsAt: game.world.now + 40 },
  ]);
});

test('wfrp1e.enhance and wfrp1e.resist: cost 3, armour 2 and a bid of 3 pay 10; WP 45 with a bid of 1 tests at 35', async () => {
  const game = await duel({ armour: { body: 2 } });
  const bids = { spell: 'Daze', targets: ['Odo'], enhance: 3, answers: { resist: 1 } };
  expect(game.ask('cast', bids)).toMatchObject({ plan: { cost: 10 }, odds: { magicTest: { resisted: '7/20' } } });
  const result = game.act('cast', { ...bids, rolled: [35] });
  expect(result).toCite('wfrp1e.enhance');
  expect(result).toCite('wfrp1e.resist');
  expect(result.outcome.magicTest).toBe('resisted');
  expect([game.ada().magicPoints, game.sheet('Odo').magicPoints]).toEqual([10, 5]);
});

test('wfrp1e.enhance: each victim is paid for, and only if the spell is cast', async () => {
  const game = await duel({ magicPoints: 9 });
  const fields = { spell: 'Daze', targets: ['Orc 1', 'Orc 2'] };
  expect(game.ask('cast', { ...fields, enhance: 3 }).status).toBe('done');
  expect(game.ask('cast', { ...fields, enhance: { 'Orc 1': 7 } }).rule).toBe('wfrp1e.enhance');
  game.act('cast', { ...fields, enhance: { 'Orc 2': 2 }, rolled: [5, 5] });
  expect(game.ada().magicPoints).toBe(6);
  const result = game.act('cast', { ...fields, enhance: { 'Orc 2': 2 }, rolled: [1, 1, 30, 21] });
  expect(result.lines.filter(({ text }) => text === 'Magic test').map(({ roll }) => roll.needs.value)).toEqual([
    30, 20,
  ]);
  expect(game.ada().magicPoints).toBe(1);
});

test('wfrp1e.enhance: the WP tested stays between 0 and 100', async () => {
  const game = await duel({}, { powerLevel: 20 });
  const needs = (fields) =>
    game.cast('Daze', { ...fields, rolled: [50] }).lines.find(({ roll }) => roll).roll.needs.value;
  expect(needs({ targets: ['Odo'], answers: { resist: 12 } })).toBe(100);
  expect(needs({ targets: ['Orc 1'], enhance: 7 })).toBe(0);
});

test('wfrp1e.resist: each bid is asked of its own player, and neither is reported before both are in', async () => {
  const game = await duel();
  const input = { caster: 'Ada', spell: 'Daze', targets: ['Odo'] };
  const send = (answers) => game.send({ type: 'act', action: 'cast', input, answers, ask: true, wait: false });
  expect(send({}).need).toMatchObject({ id: 'enhance', to: 'Ada', field: { max: 17 } });
  const second = send({ enhance: 4 });
  expect(second.need).toMatchObject({ id: 'resist', to: 'Odo', field: { max: 6 } });
  expect(second).not.toCite('wfrp1e.enhance');
  expect(() => send({ enhance: 4, resist: 7 })).toThrow('the most is 6');
  const bids = send({ enhance: 4, resist: 6 }).lines.filter(({ text }) => text.includes(' bids '));
  expect(bids.map(({ who }) => who)).toEqual(['Ada', 'Odo']);
  expect([game.ada().magicPoints, game.sheet('Odo').magicPoints]).toEqual([13, 0]);
});

test('wfrp1e.resist: nobody is asked when the victim has no points from a career', async () => {
  const game = await duel({}, { careers: { cleric: 0 }, powerLevel: 0, itemPoints: 5 });
  const input = { caster: 'Ada', spell: 'Daze', targets: ['Odo', 'Orc 1', 'Ada'] };
  const result = game.send({ type: 'act', action: 'cast', input, rolled: [1, 1], ask: true });
  expect(result.outcome.magicTest).toBe('resisted');
});

test('wfrp1e.magic-test: the odds over three victims are those of three independent tests', async () => {
  const result = (await duel()).ask('cast', {
    spell: 'Daze',
    targets: ['Orc 1', 'Orc 2', 'Orc 3'],
    consequences: true,
  });
  expect(result.odds.magicTest).toEqual({ affected: '973/1000', resisted: '27/1000' });
  expect(result.consequences['Targets affected']).toEqual({
    0: '27/1000',
    1: '189/1000',
    2: '441/1000',
    3: '343/1000',
  });
});

test('wfrp1e.enhance: the chooser compares every bid that the caster can afford', async () => {
  const game = await duel({ magicPoints: 12 });
  const [{ candidates }] = game.ask('cast', { spell: 'Daze', targets: ['Orc 1', 'Orc 2'], compare: true }).comparisons;
  const resisted = candidates.map(({ chances }) => chances.find(({ kind }) => kind === 'resisted').fraction);
  expect(resisted).toEqual(['9/100', '1/16', '1/25', '9/400', '1/100']);
  expect(game.ask('cast', { spell: 'Ember', targets: ['Orc 1'], compare: true }).comparisons).toEqual([]);
});

test.each([
  [40, 10],
  [5, 2],
])('wfrp1e.enhance: with %i points the chooser compares bids from 0 to %i', async (powerLevel, most) => {
  const game = await duel({ powerLevel });
  const [{ candidates }] = game.ask('cast', { spell: 'Daze', targets: ['Orc 1'], compare: true }).comparisons;
  expect(candidates).toHaveLength(most + 1);
});

test.each([
  ['Orc 1', 0, 0, [['WP', 30]]],
  [
    'Odo',
    2,
    1,
    [
      ['WP', 45],
      ['Enhanced', -10],
      ['Resisting', 5],
    ],
  ],
  [
    'Orc 1',
    7,
    0,
    [
      ['WP', 30],
      ['Enhanced', -35],
      ['Held at 0', 5],
    ],
  ],
])('wfrp1e.magic-test: %s, with bids of %i and %i, tests at %j', async (target, enhance, resist, reasons) => {
  const result = (await duel()).cast('Daze', { targets: [target], enhance, answers: { resist }, rolled: [50] });
  expect(itemised({ reasons: lineOf(result, 'Magic test').roll.modifiers })).toEqual(reasons);
  expect(result.lines.filter(({ text }) => text.includes(' bids '))).toHaveLength(
    Math.sign(enhance) + Math.sign(resist),
  );
});

test('wfrp1e.magic-test: everyone sees whom the spell takes, and it lies only on them', async () => {
  const game = await duel({ spells: ['Cause Panic'] });
  const result = game.cast('Cause Panic', { targets: ['Orc 1', 'Orc 2', 'Orc 3'], rolled: [31, 30, 31, 1, 1] });
  expect(rollsOf(result).slice(0, 3)).toEqual(['Orc 1: Magic test', 'Orc 2: Magic test', 'Orc 3: Magic test']);
  expect(lineOf(result, 'Orc 1 fails').told).toBeDefined();
  expect(lineOf(result, 'Orc 2 resists').told).toBeDefined();
  expect(ORCS.map(({ name }) => game.creature(name).effects.length)).toEqual([1, 0, 1]);
});

test('wfrp1e.resist: each question says whose test it moves, and earlier bids leave less for later ones', async () => {
  const game = await wizard({}, { casters: [ODO, { ...ODO, name: 'Una' }] });
  const next = (answers) =>
    game.question('cast', { caster: 'Ada', spell: 'Daze', targets: ['Odo', 'Una'] }, { answers });
  expect(next({}).text).toContain("−5 to Odo's Magic test");
  expect(next({ enhance: { Odo: 5 } }).text).toContain('How much does Odo spend to resist');
  expect(next({ enhance: { Odo: 5 }, resist: 0 })).toMatchObject({ about: 'Una', field: { max: 12 } });
});
