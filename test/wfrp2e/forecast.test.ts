import { describe, expect, test } from 'vitest';
import { fraction, gerd } from './support.ts';

const forecastOf = async (setup, fields) =>
  (await gerd(setup)).step({ forecast: 'cast', caster: 'Gerd', spell: 'Flare', ...fields });

function numberIn(fraction) {
  const [top, bottom = 1] = fraction.split('/');
  return Number(top) / Number(bottom);
}

describe('forecasts', () => {
  const caster = { magic: 2, fatePoints: 0 };
  // One minor curse in ten takes a die away. Four major ones and three catastrophic ones in ten end the casting too.
  const stops = 0.1 + 0.05 * (0.4 + 0.05 * 0.3);
  // Two dice reach 11 in 55 throws of 100, and five of those are doubles.
  const allThree = (0.55 - 0.05 * stops) ** 2 * 0.55;

  test('three casts are exact, and only a curse that stops the caster counts', async () => {
    const { successes } = await forecastOf({ caster, spell: { castingNumber: 11 } }, { times: 3, dice: 2 });
    expect(numberIn(successes[3])).toBeCloseTo(allThree, 12);
  });

  test('what the spell does to others does not bear on the next cast', async () => {
    const spell = { castingNumber: 11, damage: 3, duration: '1d10 rounds', condition: 'stunned' };
    const setup = { caster, spell, figures: [{ name: 'Orc' }] };
    const { successes } = await forecastOf(setup, { times: 3, dice: 2, targets: ['Orc'] });
    expect(numberIn(successes[3])).toBeCloseTo(allThree, 12);
  });

  test('what it does to the caster does', async () => {
    const spell = { castingNumber: 6, duration: '1d10 rounds', condition: 'stunned' };
    const { successes } = await forecastOf({ spell }, { times: 3, dice: 1, targets: ['Gerd'] });
    expect(successes).toEqual({ 0: '1/8', 1: '7/8' });
  });
});

describe("forecasts under a group's own curses", () => {
  /** Two dice cast Flare unless both show 1. Every double is a minor curse: half of them this row, and half nothing. */
  async function bothCast(row, place = 0) {
    const rows = [{ name: 'Sting', wounds: 1 }].toSpliced(place, 0, { name: 'Odd', ...row });
    const tables = { minorCurses: [{ ...rows[0], upTo: 50 }, rows[1]], majorCurses: [{ name: 'Doom', fatal: true }] };
    const setup = { caster: { magic: 2, runes: 12 }, spell: { castingNumber: 2 }, tables };
    return (await forecastOf(setup, { times: 2, dice: 2, answers: { curse: 'own' } })).successes[2];
  }

  describe.each([0, 1])('as row %i', (place) => {
    test.each([
      { condition: 'stunned', duration: '1d10 rounds' },
      { name: 'Stunned', duration: '1 round' },
      { modifiers: { magic: -2 } },
      { burnsOut: true },
      { rune: true },
      { fatal: true },
      { instead: 'major' },
    ])('%j stops the second cast', async (row) => {
      // Of 100 first throws, 90 are no double, and half of the nine doubles that cast escape the row.
      expect(await bothCast(row, place)).toBe(fraction(945 * 99, 100_000));
    });
  });

  test.each([{ duration: '1d10 rounds' }, { wounds: '1d10', insanity: '1d10' }, { pick: true }])(
    '%j does not',
    async (row) => {
      expect(await bothCast(row)).toBe(fraction(99 * 99, 10_000));
    },
  );
});
