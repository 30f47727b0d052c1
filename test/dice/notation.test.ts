import fc from 'fast-check';
import { expect, test } from 'vitest';
import { dice, diceIn, formatDice, InputError, parseDice } from '../../src/dice/index.ts';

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
  ['0', '0'],
  ['12d20+0', '12d20'],
  ['2  d6   +\t1', '2d6+1'],
  ['d6+ 1', 'd6+1'],
  ['d6 ×2', 'd6×2'],
  ['-d4', '-d4'],
  ['d6×0', 'd6×0'],
  ['d6 - 2*d4*3', 'd6-d4×6'],
  ['d6+12×10', 'd6+120'],
  ['d1', 'd1'],
])('%s reads as %s', (text, usual) => {
  expect(formatDice(parseDice(text))).toBe(usual);
});

test.each([
  ['', 'not dice notation'],
  ['2d', 'not dice notation'],
  ['2d6+', 'not dice notation'],
  ['2d6 3', 'not dice notation'],
  ['1.5d6', 'not dice notation'],
  ['roll 2d6', 'not dice notation'],
  ['d6+d0', 'impossible die'],
  ['d6-1000001', 'number above'],
  ['d6×1000001', 'number above'],
  ['d6'.padEnd(201), 'at most 200 characters'],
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
  expect(dice('d6'.padEnd(200)).notation).toBe('d6');
});

test('text that may be dice gives nothing when it is not, but a bug still throws', () => {
  expect([diceIn('2D6').notation, diceIn('touch'), diceIn('d0')]).toEqual(['2d6', undefined, undefined]);
  expect(() => diceIn(null)).toThrow(TypeError);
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
