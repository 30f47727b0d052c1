import { describe, expect, test } from 'vitest';
import { describeForm } from '../../src/engine/fields/form.ts';
import { stating, textsUnder } from '../support/reading.ts';
import { arts, table } from './support.ts';

describe('whent.base.recovery', () => {
  // The base game's own test values: 88 points and a bonus of +9.
  const spent = () =>
    table({
      caster: {
        drawing: { mundane: 10 },
        stats: { em: 94 },
        skillBonuses: { 'mundane-drawing': 9 },
        spent: { mundane: 88 },
      },
    });

  test.each([
    ['active', 179, 0],
    ['active', 180, 1],
    ['study', 540, 3],
    ['rest', 59, 0],
    ['rest', 60, 5],
    ['rest', 240, 20],
    ['sleep', 179, 10],
    ['sleep', 180, 44],
    ['sleep', 240, 49],
    ['sleep', 600, 88],
  ])('%s for %i minutes gives %i', async (activity, minutes, points) => {
    const result = (await spent()).pass({ minutes, activity });
    expect(result.sheets.Ada.powerPoints).toMatchObject({ max: 88, current: points });
    if (points) expect(result).toCite('whent.base.recovery');
  });

  test.each(['active', 'rest', 'sleep'])('any split of a span of %s gives the same', async (activity) => {
    const [whole, split] = [await spent(), await spent()];
    whole.pass({ minutes: 330, activity });
    for (const minutes of [7, 53, 100, 21, 149]) split.pass({ minutes, activity });
    expect(split.sheet()).toEqual(whole.sheet());
  });

  test('broken sleep counts as rest, but acting does not restart the waking hours', async () => {
    const t = await spent();
    for (const [activity, points] of [
      ['sleep', 10],
      ['sleep', 20],
      ['active', 20],
      ['active', 21],
    ]) {
      expect(t.pass({ hours: 2, activity }).sheets.Ada.powerPoints.current).toBe(points);
      t.do('develop', { skill: 'anatomy', override: true });
    }
  });

  test.each([
    ['active', stating('Ada', '1 PP', 'active')],
    ['rest', stating('Ada', '15 PP', 'rest')],
    ['sleep', stating('Ada', '44 PP', 'sleep')],
  ])('three hours of %s are reported as "%s"', async (activity, text) => {
    expect(textsUnder((await spent()).pass({ hours: 3, activity }), 'whent.base.recovery')).toEqual([text]);
  });

  test('no more is reported than was missing, and nothing when no point comes back', async () => {
    const t = await table({ caster: { spent: { mundane: 4 } } });
    const said = (fields) => textsUnder(t.pass(fields), 'whent.base.recovery');
    expect([said({ hours: 2 }), said({ hours: 3, activity: 'sleep' })]).toEqual([
      [],
      [stating('Ada', '4 PP', 'sleep')],
    ]);
  });

  test('waking hours are not saved up while the power is full, and rest is not counted among them', async () => {
    const t = await table({ caster: { spent: { mundane: 1 } } });
    t.pass({ hours: 5 });
    t.pass({ hours: 2 });
    t.do('cast', { rolled: [50] });
    t.pass({ minutes: 59, activity: 'rest' });
    expect([179, 1].map((minutes) => t.pass({ minutes, activity: 'active' }).sheets.Ada.spent.mundane)).toEqual([5, 4]);
  });

  test('rest goes by the stats of the largest source', async () => {
    const hourOfRest = async (drawing) => {
      const caster = { drawing, stats: { sd: 100, em: 85 }, spent: { mundane: 20 } };
      return (
        20 -
        (await table({ caster, skills: { religion: 10 } })).pass({ hours: 1, activity: 'rest' }).sheets.Ada.spent
          .mundane
      );
    };
    expect([await hourOfRest({ mundane: 10, divine: 5 }), await hourOfRest({ mundane: 5, divine: 10 })]).toEqual([
      8, 2,
    ]);
  });

  test('the third hour of a sleep never takes back what the first two gave', async () => {
    // 35 points and a bonus of +28: two hours of rest give 28, which is more than half.
    const t = await table({ caster: { drawing: { mundane: 1 }, stats: { em: 102, sd: 101 }, spent: { mundane: 35 } } });
    expect([2, 1].map((hours) => t.pass({ hours, activity: 'sleep' }).sheets.Ada.powerPoints.current)).toEqual([
      28, 28,
    ]);
  });

  test('rest gives at least a point an hour', async () => {
    const t = await table({ caster: { stats: { sd: 1 }, forming: arts({}), spent: { mundane: 9 } } });
    expect(t.pass({ hours: 2, activity: 'rest' }).sheets.Ada.spent.mundane).toBe(7);
  });
});

test('time passes at one of four activities: study for a caster with work in hand, and otherwise active', async () => {
  const t = await table({ caster: { spells: [], studiable: ['Charm'] } });
  const activity = () =>
    describeForm(t.game.campaign.ruleSet.action('pass-time').fields, {}, t.game.world).fields.at(-1);
  const { choices, default: usual } = activity().items[0].field;
  expect([choices.map(({ label }) => label), usual]).toEqual([['Active', 'Rest', 'Sleep', 'Study'], 'active']);
  t.do('study');
  expect(activity().items[0].field.default).toBe('study');
  expect(t.pass({ hours: 5 }).sheets.Ada.spells).toEqual(['Charm']);
});
