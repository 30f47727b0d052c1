import { expect, test } from 'vitest';
import { quickFaces, randomSeed, seededFaces } from '../../src/dice/seeded.ts';

const run = (next, sides = 100, length = 20) => Array.from({ length }, () => next(sides));

test.each([seededFaces, quickFaces])('a seed repeats its faces, and all of its bits count (%#)', (facesOf) => {
  expect(run(facesOf(7))).toEqual(run(facesOf(7)));
  const runs = [7, 8, 7 + 2 ** 32, 7 + 2 ** 52].map((seed) => run(facesOf(seed)).join());
  expect(new Set(runs).size).toBe(4);
});

test('seeded dice are fair, even on the first roll of neighbouring seeds and streams', () => {
  const [next, quick] = [seededFaces(3), quickFaces(3)];
  for (const roll of [(n) => seededFaces(n)(6), (n) => seededFaces(1, n)(6), () => next(6), () => quick(6)]) {
    const counts = [0, 0, 0, 0, 0, 0];
    for (let n = 0; n < 6_000; n++) counts[roll(n) - 1] += 1;
    // Chi-squared with five degrees of freedom passes 20.5 once in a thousand.
    expect(counts.reduce((sum, count) => sum + (count - 1_000) ** 2 / 1_000, 0)).toBeLessThan(20.5);
  }
});

test('quick dice do not favour low faces when the sides do not divide the 30 bits drawn', () => {
  // A bare remainder would put half of all throws in the lowest third.
  const faces = run(quickFaces(1), 3 * 2 ** 28, 3_000);
  expect(faces.filter((face) => face <= 2 ** 28).length / 3_000).toBeCloseTo(1 / 3, 1);
});

test('new seeds are distinct whole numbers that fill 53 bits', () => {
  const seeds = Array.from({ length: 100 }, randomSeed);
  expect(seeds.filter((seed) => !Number.isSafeInteger(seed) || seed < 0)).toEqual([]);
  expect(new Set(seeds).size).toBe(100);
  // Each has an even chance of the top bit, so this fails once in 2^100.
  expect(Math.max(...seeds)).toBeGreaterThanOrEqual(2 ** 52);
});
