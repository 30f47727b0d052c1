import { describe, expect, test } from 'vitest';
import { gerd } from './support.ts';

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
