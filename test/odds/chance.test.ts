import { expect, test } from 'vitest';
import {
  atLeastOnce,
  basisText,
  chanceText,
  oneInText,
  opposite,
  percentText,
  sampledChance,
} from '../../src/odds/chance.ts';

const near = (...numbers) => numbers.map((number) => expect.closeTo(number, 12));

// Newcombe (1998) works these four.
test.each([
  [81, 263, '0.2553', '0.3662'],
  [15, 148, '0.0624', '0.1605'],
  [0, 20, '0.0000', '0.1611'],
  [1, 29, '0.0061', '0.1718'],
])("the interval for %i in %i is Wilson's", (hits, samples, low, high) => {
  expect(sampledChance(hits, samples).interval.map((end) => end.toFixed(4))).toEqual([low, high]);
});

test('an interval reaches exactly 0 with no hits, and exactly 1 with no misses', () => {
  for (let samples = 1; samples <= 100; samples++) {
    expect([sampledChance(0, samples).interval[0], sampledChance(samples, samples).interval[1]]).toEqual([0, 1]);
  }
});

test('what a sample never saw is not shown as impossible, nor what it always saw as certain', () => {
  const [never, always] = [sampledChance(0, 10_000), sampledChance(10_000, 10_000)];
  expect([chanceText(never), percentText(never)]).toEqual(['<0.00039', 'under 0.039%']);
  expect([chanceText(always), percentText(always)]).toEqual(['>0.9996', 'over 99.96%']);
  expect(percentText(sampledChance(0, 20))).toBe('under 17%');
  expect(percentText(sampledChance(1e7, 1e7))).toBe('over 99.99%');
});

test('any other sampled chance is marked as rough', () => {
  const third = sampledChance(100, 300);
  expect([chanceText(third), percentText(third)]).toEqual(['~0.3333', '≈33.3%']);
});

test.each([
  [0, '0', '0%'],
  [1e-9, 'a/b', 'under 0.01%'],
  [0.0001, 'a/b', '0.01%'],
  [0.00987, 'a/b', '0.99%'],
  [0.01234, 'a/b', '1.2%'],
  [0.5, '1/2', '50%'],
  [0.648, 'a/b', '64.8%'],
  [0.98765, 'a/b', '98.8%'],
  [0.99123, 'a/b', '99.12%'],
  [0.9999, 'a/b', '99.99%'],
  [1, 'a/b', 'over 99.99%'],
  [1, '1', '100%'],
])('an exact chance of %d (%s) reads as %s', (probability, fraction, text) => {
  expect(percentText({ probability, fraction })).toBe(text);
});

test.each([
  [0, undefined],
  [1e-40, '1 in 10^40'],
  [1e-12, '1 in 10^12'],
  [1e-11, '1 in 100,000,000,000'],
  [1 / 36, '1 in 36'],
  [0.08, '1 in 13'],
  [0.28, '1 in 3.6'],
  [0.5, '1 in 2'],
  [0.51, undefined],
])('a chance of %d is %s', (probability, text) => {
  expect(oneInText({ probability })).toBe(text);
});

test('the basis of an exact chance is its fraction, up to 40 characters', () => {
  const fraction = `1/${'3'.repeat(38)}`;
  expect([fraction, `${fraction}3`].map((each) => basisText({ fraction: each }))).toEqual([fraction, '']);
});

test.each([
  [[0.2553, 0.3662], '25.5–36.7%'],
  [[0.12345, 0.12789], '12.34–12.79%'],
  [[0, 0.000384], '0.000–0.039%'],
])('the interval %j is rounded outwards, to two figures of its width or better', (interval, text) => {
  expect(basisText({ interval })).toBe(text);
});

test.each([
  ['5/18', '13/18', 13 / 18],
  ['0', '1', 1],
  ['1', '0', 0],
])('the opposite of %s is %s', (fraction, other, probability) => {
  expect(opposite({ fraction })).toEqual({ fraction: other, probability });
});

test('the opposite of a sampled chance has the interval turned over', () => {
  expect(opposite({ probability: 0.25, interval: [0.125, 0.5] })).toEqual({
    probability: 0.75,
    interval: [0.5, 0.875],
  });
});

test.each([
  ['1/6', 4, '671/1296', 671 / 1296],
  ['2/3', 1, '2/3', 2 / 3],
  ['0', 9, '0', 0],
  ['1', 9, '1', 1],
])('%s at least once in %i tries is %s', (once, times, fraction, probability) => {
  expect(atLeastOnce({ fraction: once }, times)).toEqual({ fraction, probability });
});

test('a sampled chance mounts over many tries, and both ends of its interval with it', () => {
  const { probability, interval } = atLeastOnce({ probability: 0.2, interval: [0.1, 0.5] }, 3);
  expect([probability, ...interval]).toEqual(near(0.488, 0.271, 0.875));
});

test('a sampled risk that mounts to within rounding of 1 is still shown as short of certain', () => {
  const risk = atLeastOnce(sampledChance(500, 1_000), 100);
  expect([chanceText(risk), percentText(risk), basisText(risk)]).toEqual([
    '>0.9999',
    'over 99.99%',
    '99.999999–100.000000%',
  ]);
});
