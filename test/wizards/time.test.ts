import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ilse } from './support.ts';

const TIRED = { powerPoints: 2, spells: ['Glow', 'Tug', 'Shove'], books: [{ name: 'Tome' }] };

test('wizards.pp: training raises the maximum, and the GM lowering it takes the rest', async () => {
  const game = await ilse(TIRED);
  expect(game.act('train', { gain: 'power-points', amount: 3 })).toCite('wizards.pp');
  expect(game.her()).toMatchObject({ maxPowerPoints: 18, powerPoints: 5 });
  game.adjust('maxPowerPoints', 4);
  expect(game.her().powerPoints).toBe(4);
});

test.each([
  ['sleep', 8],
  ['rest', 8],
  ['work', 8],
  ['travel', 24],
])('wizards.pp: with no project, %s refills them after %i hours', async (activity, hours) => {
  const game = await ilse(TIRED);
  expect(game.wait({ minutes: hours * 60 - 1, activity }).sheets.Ilse.powerPoints).toBe(2);
  expect(game.wait({ minutes: 1, activity }).sheets.Ilse.powerPoints).toBe(15);
});

test('wizards.pp: a cast breaks the night, and staying alert is no rest', async () => {
  const game = await ilse(TIRED);
  game.wait({ hours: 7, activity: 'sleep' });
  game.act('cast', { spell: 'Glow' });
  game.wait({ hours: 7, activity: 'sleep' });
  game.wait({ days: 2, activity: 'active' });
  expect(game.her().powerPoints).toBe(1);
});

test('wizards.pp: work is no rest, but a whole day of it has its night', async () => {
  const game = await ilse(TIRED);
  game.act('copy-spell', { spell: 'Shove' });
  expect(game.wait({ hours: 23 }).sheets.Ilse.powerPoints).toBe(2);
  expect(game.wait({ hours: 1 }).sheets.Ilse.powerPoints).toBe(15);
});

test.each([
  [4, 4, 15],
  [0, 100, 2],
])('wizards.pp: with restHours %i, %i hours leave %i', async (restHours, hours, left) => {
  const game = await ilse(TIRED, { options: { restHours } });
  expect(game.wait({ hours }).sheets.Ilse.powerPoints).toBe(left);
});

test('any split of a span leaves the same mage', async () => {
  const after = async (minutes, activity) => {
    const game = await ilse({ ...TIRED, powerPoints: 9, understood: ['Dart'], focus: { spells: ['Ward'] } });
    game.act('refill-focus', { spells: ['Glow', 'Tug'] });
    game.act('relearn', { spell: 'Dart' });
    game.act('copy-spell', { spell: 'Glow' });
    for (const span of minutes) game.wait({ minutes: span, activity });
    return game.her();
  };
  const spans = fc.array(fc.integer({ min: 1, max: 700 }), { minLength: 2, maxLength: 6 });
  await fc.assert(
    fc.asyncProperty(spans, fc.constantFrom(undefined, undefined, 'sleep', 'travel'), async (minutes, activity) => {
      const whole = minutes.reduce((sum, span) => sum + span);
      expect(await after(minutes, activity)).toEqual(await after([whole], activity));
    }),
    { seed: 5, numRuns: 40 },
  );
});
