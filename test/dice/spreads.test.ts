import { expect, test } from 'vitest';
import { definePool, dice, exploding, openEnded, TooManyOutcomes } from '../../src/dice/index.ts';
import { fractionText, ONE, ratio, subtract, toNumber } from '../../src/dice/ratio.ts';
import { quickFaces, seededFaces } from '../../src/dice/seeded.ts';

const faces = (...list) => {
  const left = [...list];
  return () => left.shift();
};

function* throwsOf([sides, ...rest]) {
  if (sides === undefined) yield [];
  else for (const others of throwsOf(rest)) for (let face = 1; face <= sides; face++) yield [face, ...others];
}

/** Checks each spread against a count over every throw, scored by `score` alone. */
function expectCounted(kind, score) {
  const all = [...throwsOf(kind.handful)].map((thrown) => ({ thrown, ...score(thrown) }));
  for (const { thrown, total, trait } of all) expect(kind.read(faces(...thrown))).toEqual({ total, trait });
  expect(kind.spreads()).toHaveLength(new Set(all.map(({ trait }) => trait)).size);
  for (const { trait, min, max, atMost } of kind.spreads()) {
    const totals = all.filter((each) => each.trait === trait).map(({ total }) => total);
    expect([min, max]).toEqual([Math.min(...totals), Math.max(...totals)]);
    for (let top = min - 2; top <= max + 2; top++) {
      const ways = totals.filter((total) => total <= top).length;
      expect(fractionText(atMost(top))).toBe(fractionText(ratio(ways, all.length)));
    }
  }
}

const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);

test('sums have the odds that counting every throw gives', () => {
  expectCounted(dice('3d6-2'), (thrown) => ({ total: sum(thrown) - 2 }));
  expectCounted(dice('2d4×10-d6×3+d3'), ([a, b, c, d]) => ({ total: (a + b) * 10 - c * 3 + d }));
  expectCounted(dice('7'), () => ({ total: 7 }));
});

const largestSet = definePool({
  sides: 6,
  start: 0,
  step: (largest, face, [counted, extra = 0]) => [Math.max(largest, counted + extra), face * counted],
  trait: (largest) => largest,
});
const largestIn = (thrown) => Math.max(...thrown.map((face) => thrown.filter((other) => other === face).length));

test('pools have the odds that counting every throw gives', () => {
  expectCounted(largestSet(4), (thrown) => ({ total: sum(thrown), trait: largestIn(thrown) }));
  expectCounted(largestSet(3, 1), (thrown) => ({ total: sum(thrown.slice(0, 3)), trait: largestIn(thrown) }));
  expectCounted(largestSet(2, 0), (thrown) => ({ total: sum(thrown), trait: largestIn(thrown) }));
});

test('a pool is folded from its lowest face, so a summary can drop the lowest die', () => {
  const dropLowest = definePool({
    sides: 6,
    start: false,
    step: (dropped, face, [count]) => [true, face * (dropped ? count : count - 1)],
    trait: () => undefined,
  });
  expectCounted(dropLowest(4), (thrown) => ({ total: sum(thrown) - Math.min(...thrown) }));
});

test('an exploding die is exact at any depth', () => {
  const die = exploding(10);
  const [{ atMost }] = die.spreads();
  const above = (total) => fractionText(subtract(ONE, atMost(total)));
  expect([0, 9, 10, 11, 25, 300].map(above)).toEqual(['1', '1/10', '1/10', '9/100', '1/200', `1/${10n ** 30n}`]);
  expect(die.read(faces(10, 10, 3)).total).toBe(23);
});

const OPEN = openEnded({ sides: 100, low: 5, high: 96, naturals: [66, 100] });

test('an open-ended roll falls, rises, or stands on a natural face', () => {
  expect(OPEN.read(faces(3, 97, 20)).total).toBe(-114);
  expect(OPEN.read(faces(96, 100, 2)).total).toBe(198);
  expect(OPEN.read(faces(5, 4)).total).toBe(1);
  expect(OPEN.read(faces(100))).toEqual({ total: 100, trait: 100 });
});

test('open-ended odds lie within what following five explosions leaves open', () => {
  const ways = new Map();
  const follow = (total, sign, chance, depth) => {
    for (let face = 1; face <= 100; face++) {
      const now = total + sign * face;
      if (face < 96) ways.set(now, (ways.get(now) ?? 0) + chance / 100);
      else if (depth < 5) follow(now, sign, chance / 100, depth + 1);
    }
  };
  for (let face = 1; face <= 99; face++) {
    if (face <= 5 || face >= 96) follow(face, face <= 5 ? -1 : 1, 0.01, 1);
    else if (face !== 66) ways.set(face, (ways.get(face) ?? 0) + 0.01);
  }
  const [ordinary, ...naturals] = OPEN.spreads();
  for (const top of [-250, -92, -26, 0, 4, 5, 66, 95, 96, 97, 175, 300]) {
    const followed = sum([...ways].filter(([total]) => total <= top).map(([, chance]) => chance));
    expect(toNumber(ordinary.atMost(top)) - followed).toBeGreaterThan(-1e-12);
    expect(toNumber(ordinary.atMost(top)) - followed).toBeLessThan(0.09 * 0.05 ** 5);
  }
  expect([ordinary, ...naturals].map(({ atMost }) => fractionText(atMost(Infinity)))).toEqual([
    '49/50',
    '1/100',
    '1/100',
  ]);
});

test('odds that would take too long are declined', () => {
  expect(() => dice('200d1000').spreads()).toThrow(TooManyOutcomes);
  expect(() => largestSet(200).spreads()).toThrow(TooManyOutcomes);
  expect(() => exploding(10).spreads()[0].atMost(1e6)).toThrow(TooManyOutcomes);
  expect(() => largestSet(201)).toThrow('too many');
});

test('a fraction too long for a float still gives its value', () => {
  expect(toNumber({ n: 999n ** 1000n, d: 1000n ** 1000n })).toBeCloseTo(0.999 ** 1000, 12);
  expect(toNumber({ n: 7n ** 1500n, d: 10n ** 1500n }) / 0.7 ** 1500).toBeCloseTo(1, 9);
  expect(toNumber({ n: 0n, d: 10n ** 400n })).toBe(0);
});

test('seeded dice repeat, and are fair even on the first roll of neighbouring seeds and streams', () => {
  const run = (next) => Array.from({ length: 20 }, () => next(100));
  expect(run(seededFaces(7))).toEqual(run(seededFaces(7)));
  expect(run(seededFaces(7))).not.toEqual(run(seededFaces(7 + 2 ** 32)));
  const [next, quick] = [seededFaces(3), quickFaces(3)];
  for (const roll of [(n) => seededFaces(n)(6), (n) => seededFaces(1, n)(6), () => next(6), () => quick(6)]) {
    const counts = [0, 0, 0, 0, 0, 0];
    for (let n = 0; n < 6_000; n++) counts[roll(n) - 1] += 1;
    // Chi-squared with five degrees of freedom passes 20.5 once in a thousand.
    expect(sum(counts.map((count) => (count - 1_000) ** 2 / 1_000))).toBeLessThan(20.5);
  }
});
