import { describe, expect, test } from 'vitest';
import { table } from './support.ts';

const forecastOf = async (setup, fields) =>
  (await table(setup)).game.step({ forecast: 'cast', caster: 'Ada', spell: 'Charm', ...fields });

describe('forecasts', () => {
  // An automatic cast fails 1 time in 50, and a failure roll above 75 then stuns or worse.
  test('two automatic casts are exact, and a stun ends them (whent.base.failure)', async () => {
    const { successes } = await forecastOf({}, { times: 2 });
    expect(successes).toEqual({ 0: '53/10000', 1: '343/10000', 2: '2401/2500' });
  });

  // The force column stops the caster on 31-40 and above 75, but for the 90 in a million that make 196-200.
  test("a target's resistance does not bear on the next cast", async () => {
    const setup = { spell: { type: 'F', duration: '1 round/lvl' }, figures: [{ name: 'Orc' }] };
    const { successes } = await forecastOf(setup, { times: 2, targets: ['Orc'] });
    expect(successes).toEqual({ 0: '1814559/250000000', 1: '8085441/250000000', 2: '2401/2500' });
  });

  test('a run of maneuvers stays exact', async () => {
    const { method } = await forecastOf({ spell: { level: 20 } }, { times: 6, preparation: 0 });
    expect(method).toBe('exact');
  });
});
