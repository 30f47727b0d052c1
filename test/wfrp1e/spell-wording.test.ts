import { expect, test } from 'vitest';
import { mapView } from '../../src/map/view.ts';
import { textOf } from '../support/reading.ts';
import { names, wizard } from './support.ts';

const SCENE = { figures: [{ name: 'Orc', wounds: 20, profile: { t: 0 } }] };
const knowing = (spell, ada = {}) =>
  wizard({ spells: ['Odd'], ...ada }, { ...SCENE, spells: [{ name: 'Odd', ...spell }] });
const recordOf = (game) => game.world.get(game.campaign.ruleSet.spells, 'Odd');
const warningsOf = (result) => result.lines.filter(({ tone }) => tone === 'warning').map(({ text }) => text);

test.each([
  ['Instant', undefined],
  ['instantaneous', undefined],
  ['permanent', undefined],
  ['n/a', undefined],
  ['-', undefined],
  ['None', undefined],
  ['until dawn', 'for 22 hours'],
  ['Until the next sunrise', 'for 22 hours'],
  ['until dawn breaks twice', 'until dawn breaks twice'],
  ['until dispelled or until dawn', 'until dispelled or until dawn'],
  ['concentration', 'until concentration ends'],
  ['3   Game  Turns', 'for 3 minutes'],
  ['1+ rounds', 'for 1 round'],
  ['WP mins.', 'for 30 minutes'],
  ['1 turn / caster level', 'for 2 minutes'],
  ['1 turn per level, or until wounded', 'for 2 minutes'],
])('a duration of "%s" lasts %s', async (duration, term) => {
  const game = await knowing({ duration });
  expect(warningsOf(game.cast('Odd'))).toEqual([]);
  expect(game.view('Ada').effects[0]?.detail).toBe(term);
});

test.each([
  ['1 hour or until wounded', []],
  ['until wounded', []],
  ['1 hour', ['Odd']],
  ['until dispelled', ['Odd']],
])('after a wound, a duration of "%s" leaves %j', async (duration, left) => {
  const game = await knowing({ duration });
  game.cast('Odd');
  game.set('wounds', 5);
  expect(names(game.ada().effects)).toEqual(left);
});

test.each([
  ['duration', 'almost instant'],
  ['duration', 'instantly fatal'],
  ['duration', 'none too long'],
  ['duration', 'D6 moons'],
  ['duration', 'some rounds'],
  ['duration', 'D6 rounds (or 2)'],
  ['duration', '1 hour per level of the target'],
  ['range', 'out of sight'],
  ['range', 'sight of the sea'],
  ['range', 'not self'],
  ['range', 'self and friends'],
  ['range', 'about 12 yards'],
  ['range', '12 yards per level'],
  ['range', '1 self or 2'],
  ['damage', 'lots'],
  ['damage', 'D6 at S3 each'],
  ['hits', 'a few'],
  ['yields', 'many rats'],
  ['yields', 'about D6 rats'],
  ['yields', 'D6'],
])('the %s "%s" is not guessed at, but left to the GM', async (part, written) => {
  const game = await knowing({ [part]: written });
  const result = game.cast('Odd', { targets: ['Orc', 'Ada'] });
  expect(warningsOf(result)[0]).toBe(`The ${part} "${written}" is not understood, so the GM applies it.`);
  const { wounds, effects } = game.creature('Orc');
  expect([wounds, effects.map(({ endsAt }) => endsAt)]).toEqual([20, part === 'duration' ? [undefined] : []]);
  expect(game.campaign.ruleSet.importing.spellWarnings(recordOf(game))).toEqual([
    `The ${part} "${written}" is not understood, and is kept as text.`,
  ]);
});

test.each([
  [48, 48],
  ['1 yard', 1],
  ['24 Yards', 24],
  ['24yds.', 24],
  ['6 yd', 6],
  ['touch', 2],
  ['self or 6', 6],
  ['personal or touch', 2],
  ['line of sight', undefined],
  ['hearing', undefined],
  ['caster', undefined],
  ['far', undefined],
])('a range of %j is drawn on the map as %s yards', async (range, rangeYards) => {
  expect(mapView((await knowing({ range })).world).casters[0].spells).toEqual([{ name: 'Odd', rangeYards }]);
});

test.each([
  ['self', true, false],
  ['Personal', true, false],
  ['self or touch', true, true],
  ['touch', false, true],
  ['sight', false, true],
  ['far', false, true],
])('a range of "%s" falls on its caster unasked: %s, and reaches others: %s', async (range, self, others) => {
  const game = await knowing({ range, heals: 1 }, { wounds: 1 });
  game.cast('Odd');
  expect(game.ada().wounds).toBe(self ? 2 : 1);
  expect(game.cast('Odd', { targets: ['Orc'] }).status).toBe(others ? 'done' : 'refused');
});

test.each([
  ['D6 wounds', 4],
  ['D6+1 W', 5],
  ['1D6 wound at Strength 10', 14],
  ['D6 @ s2', 6],
])('damage of "%s" with a 4 deals %i', async (damage, dealt) => {
  const game = await knowing({ damage });
  game.cast('Odd', { targets: ['Orc'], rolled: [4] });
  expect(game.creature('Orc').wounds).toBe(20 - dealt);
});

test('damage of "none" is no damage, and no cause for a warning', async () => {
  expect(warningsOf((await knowing({ damage: 'None' })).cast('Odd', { targets: ['Orc'] }))).toEqual([]);
});

test('what a spell yields may be several words', async () => {
  expect(textOf((await knowing({ yields: '2D6 black rats' })).cast('Odd', { rolled: [1, 2] }))).toContain(
    '3 black rats.',
  );
});

test.each([
  ['round', 10],
  ['Turn', 60],
  ['2 hours', 7200],
])('a cost per %s falls due every %i seconds, and takes no count', async (per, seconds) => {
  const game = await knowing({ per });
  expect(game.cast('Odd', { count: 2 }).status).toBe('refused');
  game.cast('Odd');
  expect(game.pass('normal', { seconds: seconds - 1 }).sheets.Ada.magicPoints).toBe(19);
  expect(game.pass('normal', { seconds: 1 }).sheets.Ada.magicPoints).toBe(18);
});

test('a cost per cast is a plain cost', async () => {
  const game = await knowing({ per: 'Cast' });
  expect(game.cast('Odd', { count: 2 }).status).toBe('refused');
  expect(game.cast('Odd').sheets.Ada.effects).toEqual([]);
});

test.each([
  [{}, { type: 'battle', level: 1, cost: 1 }],
  [{ level: ' Petty ' }, { type: 'petty', level: 0 }],
  [
    { type: 'Battle Magic', level: 4 },
    { type: 'battle', level: 4 },
  ],
  [{ type: 'Necromancy' }, { type: 'necromantic' }],
  [{ colour: 'Gray' }, { colour: 'grey' }],
  [{ ingredient: ' bat wing ' }, { ingredient: 'bat wing' }],
])('a spell written %j is kept as %j', async (written, kept) => {
  expect(recordOf(await knowing(written))).toMatchObject(kept);
});

test.each([5, 'top', 'prime'])('a spell of level %j is turned away', async (level) => {
  await expect(knowing({ level })).rejects.toThrow('level');
});
