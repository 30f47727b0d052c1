import { expect, test } from 'vitest';
import { D6, D100, dice, exploding } from '../../src/engine/index.ts';
import { actionOf, hedgeGame, hedgeWith } from './hedge.ts';

const cast = (input, more = {}) => ({ action: 'cast', input: { caster: 'Ada', spell: 'Spark', ...input }, ...more });
const request = { label: 'Roll', rule: 'hedge.cast' };
const oddsOf = (rule) =>
  hedgeGame({}, hedgeWith(actionOf('try', rule))).odds({ action: 'try' }, { consequences: true });

test('events have exact odds, one-off modifiers included', () => {
  const game = hedgeGame();
  expect(game.odds(cast({ spell: 'Storm', dice: 2 })).odds).toEqual({ success: '7/12', mishap: '1/6', faint: '0' });
  const drunk = game.odds(cast({ spell: 'Storm', dice: 2 }, { modifiers: [{ value: -3, reason: 'drunk' }] }));
  expect(drunk).toMatchObject({ method: 'exact', odds: { success: '1/6' }, rolls: ['Casting roll'] });
});

test('each question to a roll is conditioned on the answers before it', () => {
  const rule = (table) => {
    const roll = table.roll(D100, request);
    return roll.atLeast(21) && roll.atMost(60) && roll.value() % 10 === 0 && roll.atLeast(40);
  };
  expect(oddsOf(rule).odds.success).toBe('3/100');
});

test('a capped exploding die gives exact consequences', () => {
  // A hit is 2/3 × 2/3 = 4/9. The d4 cannot total 4, and reaches 5 one time in four.
  const { consequences } = hedgeGame().odds(cast({ targets: ['Wolf'] }), { consequences: true });
  expect(consequences['Wounds dealt']).toEqual({ 0: '5/9', 1: '1/9', 2: '1/9', 3: '1/9', 5: '1/9' });
  expect(consequences['Targets down']).toEqual({ 0: '8/9', 1: '1/9' });
});

test('forty targets are worked out apart, and stay exact', () => {
  const figures = Array.from({ length: 40 }, (_, index) => ({ name: `Wolf ${index}` }));
  const odds = hedgeGame({ figures }).odds(cast({ targets: figures.map(({ name }) => name) }), { consequences: true });
  expect(odds.consequences['Targets down'][40]).toBe(`1/${(6n ** 40n * 3n) / 2n}`);
  expect(odds.measures.find(({ measure }) => measure === 'Wounds dealt').mean).toBeCloseTo((40 * 11) / 9, 9);
});

test('two blows to one target are not worked out apart', () => {
  // The rat has one wound, so it falls once at most: 2/3 × (1 - 1/9).
  const { consequences } = hedgeGame().odds(cast({ targets: ['Rat', 'Rat'] }), { consequences: true });
  expect(consequences['Targets down']).toEqual({ 0: '11/27', 1: '16/27' });
});

test('a roll shared by several aftermaths falls the same way for all', () => {
  const rule = (table) => {
    const shared = table.roll(D6, request);
    const hit = () => table.tally('Hits', table.roll(dice('d2'), request).atMost(1) && shared.atLeast(4) ? 1 : 0);
    table.aftermath('targets', hit);
    table.aftermath('targets', hit);
    return true;
  };
  expect(oddsOf(rule).consequences.Hits).toEqual({ 0: '5/8', 1: '1/4', 2: '1/8' });
});

const ENDLESS = exploding(6);
const awkward = {
  'an uncapped exploding die': [(table) => table.roll(ENDLESS, request).value() <= 3, 1 / 2],
  'the same inside a try': [
    (table) => {
      try {
        return table.roll(ENDLESS, request).value() <= 3;
      } catch {
        return false;
      }
    },
    1 / 2,
  ],
  'a loop with no end': [
    (table) => {
      let rolls = 1;
      while (table.roll(D6, request).atMost(5)) rolls += 1;
      return rolls > 2;
    },
    25 / 36,
  ],
  'too many paths': [(table) => [1, 2, 3, 4].map(() => table.roll(D100, request).value())[0] <= 10, 1 / 10],
};

test.each(Object.entries(awkward))('%s is sampled, and says so', (_, [rule, truth]) => {
  const { method, samples, chances, odds } = oddsOf(rule);
  expect({ method, samples }).toEqual({ method: 'sampled', samples: 10_000 });
  expect(odds.success).toMatch(/^~0\./);
  expect(chances[0].fraction).toBeUndefined();
  expect(Math.abs(chances[0].probability - truth)).toBeLessThan(0.015);
});
