import fc from 'fast-check';
import { expect, test } from 'vitest';
import { playInParts } from '../wfrp1e/time.ts';
import { mage } from './support.ts';

test.each([
  ['sleep', 6],
  ['rest', 10],
  ['normal', 60],
])('magick.recover: %s lifts a point every %i minutes, for priests too', async (activity, minutes) => {
  const game = await mage({ career: 'cleric', drain: 5 });
  game.pass(activity, { seconds: minutes * 120 - 1 });
  expect(game.ada().drain).toBe(4);
  expect(game.pass(activity, { seconds: 1 })).toCite('magick.recover');
  expect(game.ada().drain).toBe(3);
  game.pass(activity, { days: 1 });
  expect(game.ada().drain).toBe(0);
});

test('magick.recover: activity lifts none, a part period lapses, and meditation lifts one each D6 minutes', async () => {
  const game = await mage({ career: 'druid', drain: 5 });
  for (const activity of ['sleep', 'rest', 'sleep']) game.pass(activity, { minutes: 5 });
  game.pass('active', { days: 1 });
  expect(game.ada().drain).toBe(5);
  game.pass('meditate', { minutes: 5, rolled: [1, 4] });
  expect(game.ada().drain).toBe(3);
  expect(game.act('lift-drain', { points: 9 }).outcome.points).toBe(3);
});

test("a deity's displeasure slows recovery", async () => {
  const game = await mage({ career: 'cleric', drain: 20 });
  game.act('set-favour', { share: 30 });
  game.pass('sleep', { hours: 1 });
  expect(game.ada().drain).toBe(17);
});

test('any split of a span gives the same result, and undo takes the time back', async () => {
  const casters = ['Odo', 'Una'].map((name) => ({ name, profile: { wp: 60 }, drain: 12 }));
  const start = async () => {
    const game = await mage({ drain: 15, spells: ['Gift of Tongues', 'Glowing Light'] }, { casters });
    for (const spell of game.ada().spells) game.cast(spell);
    return game;
  };
  const activity = { Ada: 'sleep', Odo: 'meditate', Una: 'rest' };
  const parts = fc.array(fc.integer({ min: 1, max: 3000 }), { minLength: 2, maxLength: 5 });
  await fc.assert(
    fc.asyncProperty(parts, (spans) => playInParts(start, activity, spans)),
    { seed: 1, numRuns: 10 },
  );
});

test.each([
  ['normal', 'Walking'],
  ['sleep', 'Sleep'],
  ['meditate', 'Meditation'],
  ['rest', 'Rest'],
  ['active', 'Activity'],
])('after an hour of %s the sheet says %s', async (activity, label) => {
  const game = await mage();
  game.pass(activity, { hours: 1 });
  expect(game.view('Ada').activity).toBe(`${label}, 1 hour`);
});

test.each([
  [0, false],
  [1, true],
])("with %i drain to lift, a deity's displeasure is mentioned: %s", async (drain, mentioned) => {
  const { lines } = (await mage({ career: 'cleric', favour: 50, drain })).pass('rest', { minutes: 1 });
  expect(lines.some(({ rule }) => rule === 'wfrp1e.deity')).toBe(mentioned);
});
