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
  // The strain of 21-30 forces a maneuver at +70, which 94 rolls in 100 pass.
  test("a target's resistance does not bear on the next cast", async () => {
    const setup = { spell: { type: 'F', duration: '1 round/lvl' }, figures: [{ name: 'Orc' }] };
    const { successes } = await forecastOf(setup, { times: 2, targets: ['Orc'] });
    expect(successes).toEqual({ 0: '1843959/250000000', 1: '8056041/250000000', 2: '2401/2500' });
  });

  // With one row to the failure table, the first of two casts fails 1 time in 50 and then may end the run.
  const GOES_ON = { 0: '1/2500', 1: '49/1250', 2: '2401/2500' };
  const ENDS = { 0: '1/50', 1: '49/2500', 2: '2401/2500' };

  test.each([
    [{}, {}, GOES_ON],
    [{ stun: 'd10 rounds' }, {}, ENDS],
    [{ ban: '1 week' }, {}, ENDS],
    [{ out: 'd10 days' }, {}, ENDS],
    [{ dead: true }, {}, ENDS],
    [{ losesSpell: true }, {}, ENDS],
    [{ out: '1 day', outPercent: 50 }, {}, { 0: '51/5000', 1: '147/5000', 2: '2401/2500' }],
    [{ hits: 10 }, {}, GOES_ON],
    [{ hits: 9 }, { hits: 10 }, GOES_ON],
    [{ hits: 10 }, { hits: 10 }, ENDS],
  ])('a failure with %j, for a caster with %j, leaves the successes %j', async (row, caster, expected) => {
    const tables = { otherFailure: [{ text: 'Oops.', ...row }] };
    expect((await forecastOf({ tables, caster }, { times: 2 })).successes).toEqual(expected);
  });

  test('wounds taken from another can fell the healer, and so end the run', async () => {
    const setup = {
      spell: { tags: ['wound-transfer'] },
      caster: { hits: 10, talents: ['wound-transfer'] },
      figures: [{ name: 'Orc', hitsTaken: 10 }],
      tables: { otherFailure: [{ text: 'Oops.' }] },
    };
    const { successes } = await forecastOf(setup, { times: 2, targets: ['Orc'], hitsMoved: 10 });
    expect(successes).toEqual({ 0: '1/2500', 1: '2499/2500' });
  });

  test('a bolt that fells its own caster ends the run', async () => {
    const setup = { spell: { type: 'DE' }, caster: { hits: 10 }, tables: { elementalFailure: [{ text: 'Oops.' }] } };
    const { successes } = await forecastOf(setup, { times: 2, targets: ['Ada'], answers: { hits: 20 } });
    expect(successes).toEqual({ 0: '1/2500', 1: '2499/2500' });
  });

  test('a run of maneuvers stays exact', async () => {
    const { method } = await forecastOf({ spell: { level: 20 } }, { times: 6, preparation: 0 });
    expect(method).toBe('exact');
  });
});
