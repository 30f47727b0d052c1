import { expect, test } from 'vitest';
import { lineOf } from '../support/reading.ts';
import { planOf, table } from './support.ts';

/** Ada casts at level 20. */
async function castFor(duration) {
  const t = await table({ spell: { duration } });
  const result = t.do('cast', { rolled: [50] });
  const { effects } = t.game.world.creature('Ada');
  return { t, effects, warning: lineOf(result, 'cannot track'), shown: t.plan('cast').plan.duration };
}

test.each([
  ['  3 Rounds ', 30, '3 rounds'],
  ['30 seconds', 30, '3 rounds'],
  ['2 Hours', 7200, '2 hours'],
  ['2 rnds per level', 400, '6 minutes 40 seconds'],
  ['1 rnd/3 lvls (C)', 60, '1 minute'],
  ['1 min / level', 1200, '20 minutes'],
  ['1 min/lvl.', 1200, '20 minutes'],
  ['1 min/ECL', 1200, '20 minutes'],
  ['1 min  per  level', 1200, '20 minutes'],
  ['1 hour per 10 levels', 7200, '2 hours'],
  ['1 hour/7lvls', 7200, '2 hours'],
  ['1 hour/20  lvls', 3600, '1 hour'],
  ['1 min/lvl(C)', 1200, '20 minutes'],
  ['1 min/lvl  (concentration)', 1200, '20 minutes'],
])('"%s" lasts %i seconds, shown as %s', async (duration, seconds, text) => {
  const { t, shown, warning } = await castFor(duration);
  expect([t.left('Charm'), shown, warning]).toEqual([seconds, text, undefined]);
});

test.each([
  ['C', 'concentration ends'],
  [' Concentration ', 'concentration ends'],
  ['P', 'dispelled'],
  ['permanent', 'dispelled'],
])('"%s" lasts until %s', async (duration, until) => {
  expect(await castFor(duration)).toMatchObject({ effects: [{ until }], shown: undefined, warning: undefined });
});

test.each([undefined, '', '-', '--', '—', 'None', 'instant', 'Instantaneous', '0 rounds', '1 hour/21 levels'])(
  '"%s" leaves no effect, and needs no warning',
  async (duration) => {
    expect(await castFor(duration)).toMatchObject({ effects: [], shown: undefined, warning: undefined });
  },
);

test.each([
  'per spell',
  'cyclic',
  'almost none',
  '1 min/0 levels',
  '1 min/lvl or less',
  '1 min (C) /lvl',
  'varies/lvl',
])('"%s" is asked of the GM, with a warning', async (duration) => {
  const t = await table({ spell: { duration } });
  const result = t.do('cast', { rolled: [50], answers: { duration: '4 rounds' } });
  expect([t.left('Charm'), lineOf(result, 'cannot track').tone]).toEqual([40, 'warning']);
});

// Level 20 against level 1 needs 100.
test.each([
  [95, 1],
  [81, 1],
  [80, 2],
  [35, 6],
])('"1 rnd/10 fail" after a resistance roll of %i lasts %i rounds', async (face, rounds) => {
  const t = await table({ spell: { type: 'F', duration: '1 rnd/10 fail' }, figures: [{ name: 'Orc' }] });
  t.do('cast', { targets: ['Orc'], rolled: [50, face] });
  expect(t.left('Charm', 'Orc')).toBe(10 * rounds);
});

test.each([
  ['10 ft/level', '200 ft'],
  [' 5 yards  per  ECL ', '100 yards'],
  ["100' R / lvl", "2000' R"],
  ['3/lvl', '60'],
  ['1 target', '1 target'],
  ['touch', 'touch'],
  ['up to 10 ft/lvl', 'up to 10 ft/lvl'],
  ['10 ft/lvl, in sight', '10 ft/lvl, in sight'],
  ['10 ft/2 lvls', '10 ft/2 lvls'],
  ['10x10 ft/lvl', '10x10 ft/lvl'],
])('a range or area of "%s" is "%s" at level 20', async (written, worked) => {
  expect((await planOf({ spell: { range: written, area: written } })).plan).toMatchObject({
    range: worked,
    area: worked,
  });
});

test('a second casting takes the place of the same spell, whoever cast it', async () => {
  const t = await table({
    spell: { duration: '1 min' },
    spells: [{ name: 'Ward', art: 'apotropaism', level: 1, duration: '1 min', grants: { resistance: 5 } }],
    caster: { spells: ['Charm', 'Ward'] },
    casters: [{ name: 'Odo', drawing: { mundane: 9 }, forming: [{ art: 'apotropaism', ranks: 9 }], spells: ['Charm'] }],
  });
  t.do('cast', { spell: 'Ward', rolled: [50] });
  t.do('cast', { rolled: [50] });
  t.do('cast', { caster: 'Odo', targets: ['Ada'], preparation: 0, rolled: [100, 50] });
  t.pass({ rounds: 2 });
  t.do('cast', { rolled: [50] });
  const { effects } = t.game.world.creature('Ada');
  expect(effects.map(({ name, by, endsAt, modifiers }) => [name, by, endsAt - t.game.world.now, modifiers])).toEqual([
    ['Ward', 'Ada', 40, { resistance: 5 }],
    ['Charm', 'Ada', 60, undefined],
  ]);
});

test("the crafted pendant adds 10 to Meditation rolls, and raises nobody's level", async () => {
  const t = await table({ spell: { duration: 'P', grants: { meditation: 10 } }, skills: { meditation: 12 } });
  const before = t.plan('meditate').plan.modifier;
  t.do('cast', { rolled: [50] });
  expect([t.plan('meditate').plan.modifier - before, t.plan('cast').plan.ecl]).toEqual([10, 12]);
});
