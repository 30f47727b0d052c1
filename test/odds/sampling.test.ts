import { expect, test } from 'vitest';
import { TooManyOutcomes } from '../../src/dice/index.ts';
import { eventOdds } from '../../src/odds/events.ts';
import { Budget } from '../../src/odds/walk.ts';
import { coin, gameWith, preparedIn, roll, running } from './support.ts';

const simulate = (rule, effort = {}) => eventOdds(preparedIn(gameWith(running(rule))), { simulate: true, ...effort });
/** Twenty dice are thrown some number of times. A sample costs one unit of work, and one more for each die. */
const handfuls = (count) => (table) => {
  for (let thrown = 0; thrown < count; thrown++) roll(table, '20d6');
};

test('a simulation says what it takes to repeat it: 10,000 samples on seed 1, unless told otherwise', () => {
  expect(simulate(coin)).toMatchObject({ method: 'sampled', samples: 10_000, seed: 1 });
  expect(simulate(coin, { samples: 3, seed: 0 })).toMatchObject({ samples: 3, seed: 0 });
});

test('left to itself it stops after 600,000 units of work, but takes at least 20 samples', () => {
  expect(simulate(handfuls(50)).samples).toBe(Math.ceil(600_000 / 1_001));
  expect(simulate(handfuls(2_000)).samples).toBe(20);
});

test('the samples asked for are all taken, though together they pass the limit on any one', () => {
  expect(simulate(handfuls(5_000), { samples: 31 }).samples).toBe(31);
});

test('a single sample of over 3,000,000 dice is refused', () => {
  expect(simulate(handfuls(150_000), { samples: 1 }).samples).toBe(1);
  expect(() => simulate(handfuls(150_001), { samples: 1 })).toThrow('too many dice even to sample');
});

test.each([
  ['the samples asked for', { samples: 40 }, [0, 0.25, 0.5, 0.75]],
  ['the work allowed', {}, Array.from({ length: 30 }, (_, step) => step / 30)],
])('progress is told every 20,000 units of work, as a share of %s', (_, effort, expected) => {
  const shares = [];
  // 1,999 dice make a sample 2,000 units.
  const rule = (table) => [handfuls(99)(table), roll(table, '19d6')];
  simulate(rule, { ...effort, onProgress: (share) => shares.push(share) });
  expect(shares).toEqual(expected);
});

test('progress stays at 1 while the fewest samples run over the work allowed', () => {
  const shares = [];
  simulate(handfuls(2_000), { onProgress: (share) => shares.push(share) });
  expect(shares.slice(-3)).toEqual([1, 1, 1]);
});

test('a budget can be spent to the last unit and no further', () => {
  const budget = new Budget(10);
  budget.spend(4);
  budget.spend(6);
  expect(() => budget.spend(1)).toThrow(TooManyOutcomes);
});

test('a budget that has given up allows nothing more', () => {
  const budget = new Budget(10);
  expect(() => budget.giveUp()).toThrow(TooManyOutcomes);
  expect(() => budget.spend(0)).toThrow(TooManyOutcomes);
});
