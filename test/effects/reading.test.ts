import { expect, test } from 'vitest';
import { readAmount, readTerm } from '../../src/effects/index.ts';

const NUMBERS = { level: 3, 'half action': 4, wp: 45 };
const UNITS = { roundSeconds: 10, turnSeconds: 60 };

test.each([
  [4, '4'],
  ['Mag', '3'],
  ['-Mag', '-3'],
  ['1d10 + Mag', 'd10+3'],
  ['1d10+Magic', 'd10+3'],
  ['10 × Mag', '30'],
  ['D6 per level', '3d6'],
  ['Mag d6', '3d6'],
  ['2d6/2 lvls', '2d6'],
  ['1d8 + 1 per level', 'd8+3'],
  ['1 per half action', '4'],
  ['level/2', '1'],
  ['-D6 × 10', '-d6×10'],
  ['plenty', undefined],
  ['d6 per moon', undefined],
])('the amount %s is %s at level 3', (written, notation) => {
  expect(readAmount(written, NUMBERS)?.dice.notation).toBe(notation);
});

test.each([
  ['1 minute', '1', 60],
  ['1 hour 30 minutes', '1', 5400],
  ['Mag hours', '3', 3600],
  ['1 hour per Magic', '1', 10800],
  ['10 x Mag minutes', '30', 60],
  ['D6 × 10 turns per level', 'd6×10', 180],
  ['1 min/lvl (C)', '1', 180],
  ['1 rnd/2 lvls', '1', 10],
  ['WP turns', '45', 60],
  ["until the caster's next turn", '1', 10],
  ['up to 1 hour or until wounded', '1', 3600],
])('the duration %s is %s times %i seconds', (written, count, unitSeconds) => {
  expect(readTerm(written, NUMBERS, UNITS)?.time).toMatchObject({ count: { notation: count }, unitSeconds });
});

test.each([
  ['instant', {}],
  ['–', {}],
  ['C', { concentration: true }],
  ['P', { permanent: true }],
  ['Until dawn', { timeOfDay: 21600 }],
  ['until wounded', { endsOn: 'wounded' }],
  ['until Magic returns', { until: 'Magic returns' }],
  ['While caster concentrates', { concentration: true }],
  ['Concentration, up to 1 minute', { time: { unitSeconds: 60 }, concentration: true }],
  ['D6 x 10 rounds, or until caster is wounded', { time: { unitSeconds: 10 }, endsOn: 'wounded' }],
  ['1D6 x 10 rounds per level of caster', { time: {} }],
  ['1 rnd/5% failure', { time: { perFailure: 5 } }],
  ['1 rnd/10 fail', { time: { perFailure: 10 } }],
])('the duration %s', (written, term) => {
  const read = readTerm(written, NUMBERS, UNITS);
  expect(read).toMatchObject(term);
  expect(read.time !== undefined).toBe('time' in term);
});

test.each(['a while', '3', 'd6', '2 moons'])('the duration %s is not guessed at', (written) => {
  expect(readTerm(written, NUMBERS, UNITS)).toBeUndefined();
});
