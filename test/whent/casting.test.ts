import { expect, test } from 'vitest';
import { textOf } from '../support/reading.ts';
import { ARCANE, PACT, rollCalled, table } from './support.ts';

/** Ada's maneuver comes to +80: 50 for her ranks, 25 for her slot and 5 for the margin of levels. */
const FORCED = { forceManeuver: true };
const net = (bonus) => ({ ...FORCED, modifier: `${bonus - 80}, test` });

test.each([
  [[3, 97, 20], -114],
  [[4, 97, 3], -96],
  [[5, 5], 0],
  [[6], 6],
  [[95], 95],
  [[96, 66], 162],
  [[99, 96, 4], 199],
])('whent.base.open-ended: %j is %i', async (faces, total) => {
  const result = (await table()).game.step({ do: 'cast', caster: 'Ada', spell: 'Charm', ...net(0), rolled: faces });
  const lines = result.lines ?? result.pending.lines;
  expect(rollCalled({ lines }, 'Casting maneuver').total).toBe(total);
});

test.each([
  [-26, 'spectacularFailure'],
  [-25, 'absoluteFailure'],
  [50, 'absoluteFailure'],
  [51, 'failure'],
  [66, 'failure'],
  [75, 'failure'],
  [76, 'partialSuccess'],
  [90, 'partialSuccess'],
  [91, 'nearSuccess'],
  [100, 'nearSuccess'],
  [110, 'nearSuccess'],
  [111, 'success'],
  [175, 'success'],
  [176, 'absoluteSuccess'],
])('whent.base.scsm: a total of %i is %s', async (total, maneuver) => {
  const result = (await table()).do('cast', { ...net(total - 50), rolled: [50, 30] });
  expect(result.outcome).toMatchObject({ maneuver, success: total > 75, spellFailure: total <= 75, automatic: false });
  expect(result.sheets.Ada.spent.mundane).toBe(total > 75 ? 5 : 0);
  expect(result).toCite('whent.base.scsm');
});

test('the odds of the nine results at no bonus, counted by hand', async () => {
  // Below −25: a first die f of 1 to 5, then at least f + 26, which 74 + 73 + … + 70 + 5 × 1 of 10,000 pairs give.
  // Above 175: a first die f of 96 to 99, then at least 176 − f: 21 + 22 + 23 + 24 pairs.
  // From 91 to 110: 91 to 95, or 96 to 99 and then at most 14, 13, 12 or 11.
  const { odds } = (await table()).odds('cast', net(0));
  expect(odds.maneuver).toEqual({
    spectacularFailure: '9/250',
    absoluteFailure: '58/125',
    failure: '6/25',
    unusualEvent: '1/100',
    partialSuccess: '3/20',
    nearSuccess: '11/200',
    success: '13/500',
    absoluteSuccess: '9/1000',
    unusualSuccess: '1/100',
  });
  expect([odds.success, odds.spellFailure]).toEqual(['49/200', '149/200']);
});

test.each([
  [{}, 'U', 2],
  [{}, 'DE', 2],
  [{}, 'BE', 4],
  [ARCANE, 'U', 4],
  [ARCANE, 'DE', 5],
])('whent.base.automatic: with %j, a spell of type %s still fails on %i or less', async (setup, type, highest) => {
  const t = await table({ ...setup, spell: { type }, options: { corruption: false } });
  const { odds, chances } = t.odds('cast');
  expect([odds.maneuver, chances[0].probability]).toEqual([undefined, expect.closeTo(1 - highest / 100)]);
  const failed = t.do('cast', { rolled: [highest, 10] });
  expect([failed.outcome.success, rollCalled(failed, 'Failure roll').total]).toEqual([false, 10]);
  expect(t.do('cast', { rolled: [highest + 1] }).outcome).toMatchObject({ success: true, automatic: true, ecl: 20 });
});

test('an unmodified 66 casts another Known spell at random, and unmodifiedRolls can turn that off', async () => {
  const t = await table({ caster: { spells: ['Charm', 'Dowse', 'Snuff'] } });
  const result = t.do('cast', { ...FORCED, rolled: [66, 2] });
  expect(result.outcome).toMatchObject({ maneuver: 'unusualEvent', success: false, spellFailure: false });
  expect([textOf(result), t.sheet().spent.mundane]).toEqual([expect.stringContaining('Snuff goes off instead'), 5]);
  expect(result).toCite('whent.base.open-ended');
  expect(textOf((await table()).do('cast', { ...FORCED, rolled: [66] }))).toContain('nothing comes');
  const plain = await table({ options: { unmodifiedRolls: false } });
  expect(plain.do('cast', { ...FORCED, rolled: [66, 50] }).outcome.maneuver).toBe('success');
});

test.each([
  [[100, 50], 30],
  [[96, 10, 50], 10],
])('%j gives +%i to one more maneuver within ten minutes', async (rolled, bonus) => {
  const t = await table();
  const modifier = () => t.plan('cast').plan.modifier - 80;
  t.do('cast', { ...FORCED, rolled });
  t.do('cast', { rolled: [50] });
  expect([modifier(), t.left('In the flow')]).toEqual([bonus, 600]);
  t.do('cast', { ...FORCED, rolled: [40, 50] });
  expect(modifier()).toBe(0);
});

test('whent.astrology.chart: a chart that the sums cannot carry fails, and is still rolled for', async () => {
  const astrologer = (level, advanced, tags = ['star-chart']) =>
    table({
      spell: { art: 'astrology', level, tags },
      skills: { astronomy: 20, 'basic-math': 10, 'advanced-math': advanced },
    });
  const chance = async (...given) => (await astrologer(...given)).odds('cast').odds.success;
  expect([await chance(11, 3), await chance(12, 3), await chance(12, 3, [])]).toEqual(['49/50', '0', '49/50']);
  expect([await chance(9, 0), await chance(10, 2)]).toEqual(['49/50', '0']);
  const result = (await astrologer(12, 3)).do('cast', { rolled: [60] });
  expect([result.outcome, result.sheets.Ada.spent.mundane]).toMatchObject([
    { success: false, spellFailure: false },
    12,
  ]);
  expect(result).toCite('whent.astrology.chart');
});

test('whent.sorcery.true-name: without it only the severity is rolled, and a master supplies it', async () => {
  const spell = { art: 'sorcery', tags: ['true-name'] };
  const scholar = await table({ ...ARCANE, spell, skills: { 'plane-lore-nether': 20, 'demon-devil-lore': 20 } });
  expect(scholar.odds('cast', { trueName: false }).odds).toMatchObject({ success: '0', spellFailure: '1' });
  expect(scholar.odds('cast').odds.success).toBe('24/25');
  const servant = (await table({ spell, caster: { ...PACT, drawing: { divine: 20 } } })).odds('cast');
  expect(servant.odds.success).toBe('49/50');
  expect(servant).toCite('whent.sorcery.true-name');
});

test('a caster who is down cannot cast (whent.base.maneuver)', async () => {
  const withHitsTaken = async (hitsTaken) => (await table({ caster: { hits: 20, hitsTaken } })).plan('cast');
  expect((await withHitsTaken(19)).status).toBe('done');
  expect(await withHitsTaken(20)).toMatchObject({ status: 'refused', rule: 'whent.base.maneuver' });
});
