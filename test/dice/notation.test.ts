import fc from 'fast-check';
import { expect, test } from 'vitest';
import { dice, formatDice, InputError, parseDice } from '../../src/dice/index.ts';

test.each([
  ['D6', 'd6'],
  ['2D6', '2d6'],
  ['d3', 'd3'],
  ['3d10–6', '3d10-6'],
  ['3d10 − 6', '3d10-6'],
  ['4D4+1', '4d4+1'],
  ['D6 × 10', 'd6×10'],
  ['10 x 2D6', '2d6×10'],
  ['d%', 'd100'],
  [' 2 d6 + 1d4 - d8 + 2 ', '2d6+d4-d8+2'],
  ['-3', '-3'],
  ['5+2', '7'],
])('%s reads as %s', (text, usual) => {
  expect(formatDice(parseDice(text))).toBe(usual);
});

test.each([
  ['', 'not dice notation'],
  ['2d', 'not dice notation'],
  ['2d6+', 'not dice notation'],
  ['2d6 3', 'not dice notation'],
  ['1.5d6', 'not dice notation'],
  ['d0', 'impossible die'],
  ['d1001', 'impossible die'],
  ['150d6+51d6', 'too many dice'],
  ['d6+1000001', 'number above'],
  ['1+'.repeat(100_000), 'at most 200 characters'],
])('refuses bad notation (%#)', (text, cause) => {
  expect(() => parseDice(text)).toThrow(cause);
});

test('the limits themselves are allowed', () => {
  expect(dice('200d1000+1000000').handful).toHaveLength(200);
});

test('any text is either refused or read to something that reads back the same', () => {
  const text = fc.string({ unit: fc.constantFrom(...'0123456789dD%+-–x×* '), maxLength: 9 });
  let read = 0;
  const readsBack = (written) => {
    try {
      parseDice(written);
    } catch (error) {
      return error instanceof InputError;
    }
    read += 1;
    const usual = formatDice(parseDice(written));
    return formatDice(parseDice(usual)) === usual && Number.isFinite(dice(written).read(() => 1).total);
  };
  fc.assert(fc.property(text, readsBack), { seed: 1, numRuns: 5_000 });
  expect(read).toBeGreaterThan(300);
});
