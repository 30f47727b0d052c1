import { expect, test } from 'vitest';
import { amountOf, itemised, linesUnder, stating } from '../support/reading.ts';
import { formOf } from './reading.ts';
import { table } from './support.ts';

const MANEUVER = 'whent.base.maneuver';
/** Meditation is at 50 − 15 + 4 = +39, and recall at 30 − 15 + 4 + 10 = +29. */
const thinker = (caster = {}) =>
  table({ caster: { spells: [], recallable: ['Charm'], ...caster }, skills: { mnemonics: 10 } });

test('the bonus is itemised, and only Meditation has the elven +25', async () => {
  const t = await thinker({ race: 'grey-elves', skillBonuses: { mnemonics: 5 } });
  const parts = (action) => itemised(amountOf(t.plan(action), 'modifier'));
  expect(parts('meditate')).toContainEqual(['Grey Elves', 25]);
  expect(parts('recall')).toEqual([
    ['Mnemonics, 10 ranks', 30],
    ['Self Control Category, 0 ranks', -15],
    ['Stats (SD/Pr/SD)', -5 + 4 - 5],
    ['Items and special', 5],
    ['Very Hard', -20],
    ['Carefully memorised', 30],
    ['0 rounds of concentration', 0],
  ]);
});

test.each([
  ['meditate', 72, 'Ada meditates', 'good'],
  ['meditate', 71, 'Ada tries to meditate', 'bad'],
  ['recall', 82, 'Ada recalls Charm', 'good'],
  ['recall', 81, 'Ada cannot recall Charm', 'bad'],
])('%s on a roll of %i is told as "%s"', async (action, face, headline, tone) => {
  const result = (await thinker()).do(action, { rolled: [face] });
  expect([result.headline, linesUnder(result, MANEUVER)[0]]).toMatchObject([headline, { who: 'Ada', tone }]);
});

// The faces that reach 111 work, and of the rest only an unmodified 100.
test.each([
  ['meditate', '29/100'],
  ['promote', '29/100'],
  ['recall', '19/100'],
])('the odds of %s are %s', async (action, success) => {
  const { odds } = (await thinker()).odds(action);
  expect(odds).toMatchObject({ success, maneuver: { unusualEvent: '1/100' } });
});

test('recall compares each length of concentration that adds 10', async () => {
  const t = await thinker();
  const [{ candidates }] = t.odds('recall', { compare: true }).comparisons;
  expect(candidates.map(({ value }) => value)).toEqual([0, 3, 6, 9, 12, 15]);
  expect(formOf(t, 'recall').rounds).toMatchObject({ min: 0, max: 15 });
});

test('calm lasts ten minutes, unless a failed meditation ends it', async () => {
  const t = await thinker();
  t.do('meditate', { rolled: [72] });
  expect(t.left('Calm')).toBe(600);
  t.do('meditate', { rolled: [20] });
  expect(t.effects()).toEqual([]);
});

test('a near success helps only the next try, within a round, and not in a fight', async () => {
  const t = await thinker();
  t.do('meditate', { rolled: [60] });
  expect(t.left('Nearly there')).toBe(10);
  t.do('meditate', { rolled: [20] });
  expect(t.effects()).toEqual([]);
  t.game.do('start-fight');
  expect([t.do('meditate', { rolled: [60] }).outcome.maneuver, t.effects()]).toEqual(['nearSuccess', []]);
});

test('a spectacular failure ends a clear mind, and stuns for 2 rounds, in which nothing can be tried', async () => {
  const t = await thinker();
  t.do('meditate', { rolled: [100] });
  t.do('meditate', { rolled: [1, 90] });
  expect([t.effects(), t.left('Stunned')]).toEqual([['Stunned', 'Shaken in Meditation'], 20]);
  expect(['meditate', 'recall', 'promote'].map((action) => t.plan(action).rule)).toEqual([
    MANEUVER,
    MANEUVER,
    MANEUVER,
  ]);
});

test('the report names the result, and says what comes of it', async () => {
  expect(linesUnder((await thinker()).do('meditate', { rolled: [20] }), MANEUVER)).toMatchObject([
    { text: stating('Failure', 'nothing') },
  ]);
});
