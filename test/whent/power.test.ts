import { describe, expect, test } from 'vitest';
import { textOf } from '../support/reading.ts';
import { ARCHMAGE, EVERY_SOURCE, PACT, planOf, share, sheetOf, table } from './support.ts';

const pools = async (caster, skills = {}, scene = {}) => {
  const { mundane, divine, arcane } = (await sheetOf({ caster, skills, ...scene })).powerPoints;
  return { mundane: mundane.max, divine: divine.max, arcane: arcane.max };
};
const LEARNED = { religion: 40, 'plane-lore-fire': 40 };

test.each([
  // Ranks 1 to 35 by the race's progression, plus Em/Pr/SD, Em/Pr and In/Pr/SD.
  ['common-men', 200 + 2, 165, 165 + 2],
  ['mixed-men', 200 + 6, 165 + 4, 165 + 4],
  ['high-men', 200 + 4, 165 + 4, 165 + 4],
  ['wood-elves', 165 - 1, 165 + 4, 200 - 3],
  ['grey-elves', 165 + 1, 165 + 6, 200 - 1],
  ['high-elves', 165 + 3, 165 + 8, 200 + 1],
  ['half-elves', 175 + 1, 165 + 4, 175 + 1],
  ['dwarves', 65 - 6, 165 - 8, 65 - 2],
  ['halflings', 45 - 12, 165 - 8, 45 - 10],
  ['common-orcs', 95 - 8, 165 - 4, 95 - 10],
  ['greater-orcs', 110 - 6, 165 - 4, 110 - 6],
  ['half-orcs', 140 + 2, 165, 140 + 2],
])('whent.draw.skills, whent.base.pp: %s', async (race, mundane, divine, arcane) => {
  const caster = { ...ARCHMAGE, race, drawing: { mundane: 35, divine: 35, arcane: 35 } };
  expect(await pools(caster, LEARNED)).toEqual({ mundane, divine, arcane });
});

test.each([
  [1, -10],
  [3, -9],
  [4, -8],
  [10, -5],
  [11, -4],
  [30, -1],
  [31, 0],
  [69, 0],
  [70, 1],
  [89, 4],
  [90, 5],
  [91, 5],
  [92, 6],
  [99, 9],
  [100, 10],
  [101, 12],
  [102, 14],
])('whent.base.development: a stat of %i gives %i', async (em, bonus) => {
  expect((await pools({ stats: { em } })).mundane).toBe(132 + bonus);
});

test("whent.draw.skills: a GM's race has its own numbers, and arcaneProgression uses its Arcane ones", async () => {
  const races = [
    { name: 'Toth', mundane: [9, 1, 1, 1], essence: [2, 2, 2, 2], arcane: [8, 8, 8, 8], elder: true, stats: { PR: 3 } },
  ];
  const caster = { race: 'Toth', drawing: { mundane: 10, arcane: 10 } };
  expect(await pools(caster, LEARNED, { races })).toEqual({ mundane: 93, divine: 0, arcane: 23 });
  const t = await table({ caster, skills: LEARNED, races, options: { arcaneProgression: true } });
  expect(t.sheet().powerPoints.arcane.max).toBe(83);
  expect(t.plan('cast')).toCite('whent.draw.skills');
});

test('a race that nobody has defined is flagged on the sheet', async () => {
  const t = await table({ caster: { race: 'dwarfs' } });
  expect([t.sheet().powerPoints.max, t.game.view('Ada').badges[0].label]).toEqual([130, 'Unknown race: dwarfs']);
});

describe('whent.draw.pool', () => {
  const fiftyAndEighty = (spent, spell = {}) =>
    table({
      spell,
      skills: LEARNED,
      caster: { ...ARCHMAGE, drawing: { arcane: 8, mundane: 10 }, stats: { em: 96 }, spent },
    });

  test('50 Arcane and 80 Mundane make 80, and after 40 Mundane, 40 of either remain', async () => {
    expect((await fiftyAndEighty({})).sheet().powerPoints).toMatchObject({
      max: 80,
      current: 80,
      arcane: { current: 50 },
    });
    expect((await fiftyAndEighty({ mundane: 40 })).sheet().powerPoints).toMatchObject({
      current: 40,
      arcane: { current: 40 },
      mundane: { current: 40 },
    });
  });

  test('what is spent from each of the three comes off the total', async () => {
    const t = await table({
      ...EVERY_SOURCE,
      caster: { ...EVERY_SOURCE.caster, spent: { mundane: 1, divine: 30, arcane: 4 } },
    });
    expect(t.sheet().powerPoints).toMatchObject({ current: 97, divine: { current: 80 }, arcane: { current: 97 } });
  });

  test('an empty source is refused while another has points, and is passed over by default', async () => {
    expect((await fiftyAndEighty({ arcane: 45 })).plan('cast', { source: 'arcane' }).status).toBe('done');
    const t = await fiftyAndEighty({ arcane: 46 });
    expect(t.plan('cast', { source: 'arcane' }).rule).toBe('whent.draw.pool');
    const stronger = { ...ARCHMAGE, drawing: { arcane: 12, mundane: 11 }, spent: { arcane: 70 } };
    expect((await planOf({ caster: stronger, skills: LEARNED })).plan.ecl).toBe(11);
    expect((await planOf({ caster: { ...stronger, spent: { arcane: 67 } }, skills: LEARNED })).plan.ecl).toBe(12);
  });

  test('the smaller source refills first, unless the player picks the other', async () => {
    const [usual, picked] = [
      await fiftyAndEighty({ arcane: 3, mundane: 9 }),
      await fiftyAndEighty({ arcane: 3, mundane: 9 }),
    ];
    picked.do('recover-first', { source: 'mundane' });
    for (const t of [usual, picked]) t.pass({ hours: 1, activity: 'rest' });
    expect([usual.sheet().spent, picked.sheet().spent]).toMatchObject([
      { arcane: 0, mundane: 7 },
      { arcane: 3, mundane: 4 },
    ]);
  });
});

test('whent.base.pp: a spell costs its level, a free one nothing, and one that cannot be paid for is refused', async () => {
  expect((await table()).do('cast', { rolled: [50] }).sheets.Ada.powerPoints.current).toBe(127);
  expect((await planOf({ caster: { spent: { mundane: 127 } } })).status).toBe('done');
  expect((await planOf({ caster: { spent: { mundane: 128 } } })).rule).toBe('whent.base.pp');
  expect(await planOf({ caster: { spent: { mundane: 132 } }, spell: { free: true } })).toMatchObject({
    status: 'done',
    plan: { cost: 0 },
  });
});

test.each([
  ['apotropaism', 'arcane', {}, undefined],
  ['apotropaism', 'divine', {}, undefined],
  ['unlife', 'mundane', {}, 'whent.draw.fuel'],
  ['unlife', 'divine', {}, undefined],
  ['unlife', 'divine', { talents: [] }, 'whent.path.common'],
  ['divine', 'mundane', {}, 'whent.draw.fuel'],
  ['divine', 'arcane', {}, 'whent.draw.fuel'],
  ['witchcraft', 'mundane', PACT, 'whent.draw.fuel'],
  ['sorcery', 'arcane', PACT, undefined],
  ['sorcery', 'divine', { ...PACT, talents: [] }, undefined],
  ['sorcery', 'divine', {}, 'whent.sorcery.access'],
  ['sorcery', 'mundane', {}, 'whent.sorcery.access'],
  ['sorcery', 'arcane', { talents: [] }, 'whent.sorcery.access'],
  ['apotropaism', 'arcane', { talents: [] }, 'whent.draw.arcane-access'],
  ['apotropaism', 'divine', { religion: 'Sun' }, 'whent.draw.fuel'],
  ['healing', 'divine', { religion: 'Sun' }, undefined],
  ['divine', 'divine', { religion: 'Sun' }, undefined],
])(
  'whent.draw.fuel, whent.sorcery.access: %s on %s power, with %j, is refused by %s',
  async (art, source, caster, rule) => {
    const all = { ...ARCHMAGE, drawing: { mundane: 20, divine: 20, arcane: 20 }, ...caster };
    const religions = [{ name: 'Sun', fuels: ['healing'] }, { name: 'Moon' }];
    expect(
      (await planOf({ spell: { art }, caster: { religion: 'Moon', ...all }, skills: LEARNED, religions }, { source }))
        .rule,
    ).toBe(rule);
  },
);

test('whent.draw.fuel: a spell detects as its source', async () => {
  const t = await table({ caster: { drawing: { divine: 20 } }, skills: LEARNED });
  expect(textOf(t.do('cast', { rolled: [50] }))).toContain('detects as Divine magic');
});

describe('whent.draw.divine', () => {
  const priest = (religion = {}, caster = {}, skills = {}) =>
    table({
      religions: [{ name: 'Sun', ...religion }],
      caster: { religion: 'Sun', drawing: { divine: 10 }, ...caster },
      skills: { religion: 6, meditation: 0, ...skills },
    });

  test('counts only up to the Religion skill, unless the god lifts that', async () => {
    const t = await priest();
    expect([t.sheet().powerPoints.max, t.plan('cast').plan.ecl]).toEqual([36, 6]);
    expect((await priest({ ceiling: false })).sheet().powerPoints.max).toBe(60);
    expect((await priest({ skill: 'sun-lore' }, {}, { 'sun-lore': 2 })).sheet().powerPoints.max).toBe(12);
    expect((await priest({ drawingCaps: ['tactics'] }, {}, { tactics: 3 })).plan('cast').plan.ecl).toBe(3);
  });

  test('cannot be bought past it, or without a grant', async () => {
    const buying = async (divine) =>
      (await priest({}, { drawing: { divine } })).plan('develop', { skill: 'divine-drawing' });
    expect([(await buying(5)).status, (await buying(6)).rule]).toEqual(['done', 'whent.draw.divine']);
    const t = await priest({ strictures: ['Rise at dawn.'] }, { religion: undefined, drawing: {} });
    expect(t.plan('develop', { skill: 'divine-drawing' }).rule).toBe('whent.draw.divine');
    expect(t.plan('develop', { skill: 'divine' }).rule).toBe('whent.limit.divine');
    expect(textOf(t.do('enter-service', { religion: 'Sun' }))).toContain('Rise at dawn.');
    expect(t.do('develop', { skill: 'divine-drawing' }).sheets.Ada.powerPoints.max).toBe(6);
    expect(t.do('develop', { skill: 'divine' }).status).toBe('done');
    expect(t.plan('develop', { skill: 'divine-sun' }).rule).toBe('whent.limit.divine');
  });

  test('warns of other Drawing, unless the god tolerates it', async () => {
    const caster = { drawing: { divine: 10, mundane: 5 } };
    const [strict, lenient] = [await priest({}, caster), await priest({ toleratesOtherDrawing: true }, caster)];
    const warnings = (t, source) =>
      [t.plan('cast', { source }), t.plan('develop', { skill: `${source}-drawing` })].map((r) =>
        /frowns|want of faith/.test(textOf(r)),
      );
    expect([warnings(strict, 'mundane'), warnings(strict, 'divine'), warnings(lenient, 'mundane')].flat()).toEqual([
      true,
      true,
      false,
      false,
      false,
      false,
    ]);
  });

  test('whent.piety adds to Divine power, down to nothing, and needs a rank', async () => {
    const t = await priest();
    expect(t.game.do('award', { piety: 700 })).toCite('whent.piety');
    expect(t.sheet().powerPoints.max).toBe(736);
    expect((await priest({}, { piety: -37 })).sheet().powerPoints.max).toBe(0);
    expect((await priest({}, { piety: 700, drawing: {} })).sheet().powerPoints.max).toBe(0);
  });

  test('whent.piety: a convert starts afresh', async () => {
    const t = await priest({}, { religion: 'Moon', piety: 50 });
    expect(t.do('enter-service', { religion: 'Sun' }).sheets.Ada).toMatchObject({ religion: 'Sun', piety: 0 });
    expect(t.plan('enter-service', { religion: 'Sun' }).status).toBe('refused');
  });

  test('whent.piety.favour multiplies before piety is added, and helps Divine casting only', async () => {
    const t = await priest({}, { piety: 5, drawing: { divine: 10, mundane: 1 } });
    expect(t.do('grant-favour', { multiplier: 2, castingBonus: 15 }).sheets.Ada.powerPoints.max).toBe(77);
    const bonus = (source) => share(t.plan('cast', { source }), 'whent.piety.favour');
    expect([bonus('divine'), bonus('mundane')]).toEqual([15, 0]);
  });

  test('whent.cleric.mastery is barred, and a granted variation needs no roll', async () => {
    const t = await priest();
    expect(t.plan('develop', { skill: 'spell-mastery' }).rule).toBe('whent.cleric.mastery');
    expect((await planOf({}, { skill: 'spell-mastery' }, 'develop')).status).toBe('done');
    t.do('answer-prayer', { variation: 'Twice the range' });
    expect(textOf(t.do('cast', { variation: 'twice the range', rolled: [50] }))).toContain('no Spell Mastery roll');
  });

  test('whent.new-spells: a god may grant one', async () => {
    const t = await priest({}, { spells: [] });
    expect(t.plan('answer-prayer', { variation: 'Louder' }).status).toBe('refused');
    expect(t.do('answer-prayer').sheets.Ada.spells).toEqual(['Charm']);
    expect(t.plan('answer-prayer').rule).toBe('whent.new-spells');
    expect((await planOf({ caster: { spells: [] } }, {}, 'answer-prayer')).rule).toBe('whent.new-spells');
  });
});

test('whent.pact gives Divine Drawing with no Religion, and breaking it costs power or life', async () => {
  const t = await table({ caster: { drawing: {} }, religions: [{ name: 'Sun' }] });
  expect(t.plan('break-pact').rule).toBe('whent.pact');
  t.do('make-pact', { patron: 'Old Soot' });
  expect([t.plan('make-pact', { patron: 'Another' }).rule, t.plan('enter-service', { religion: 'Sun' }).rule]).toEqual([
    'whent.pact',
    'whent.pact',
  ]);
  expect(t.do('develop', { skill: 'divine-drawing' }).sheets.Ada.powerPoints.max).toBe(6);
  expect(t.do('break-pact', { forfeit: 'some-power', points: 4 }).sheets.Ada.powerPoints.max).toBe(2);
  expect([t.do('break-pact').sheets.Ada.powerPoints.max, t.sheet().pact, t.effects()]).toEqual([0, undefined, []]);
  t.do('make-pact', { patron: 'Old Soot', religionCeiling: true });
  expect(t.plan('develop', { skill: 'divine-drawing' }).rule).toBe('whent.draw.divine');
  t.do('break-pact', { forfeit: 'life-and-soul' });
  expect(t.effects()).toEqual(['Dead, the soul forfeit']);
});

test('whent.draw.mundane: Meditation is a cap, or with meditationCeiling a ceiling', async () => {
  const setup = { skills: { meditation: 10 }, caster: { drawing: { mundane: 12 } } };
  const [usual, strict] = [await table(setup), await table({ ...setup, options: { meditationCeiling: true } })];
  expect([usual, strict].map((t) => t.sheet().powerPoints.max)).toEqual([84, 72]);
  expect([usual, strict].map((t) => t.plan('develop', { skill: 'mundane-drawing' }).rule)).toEqual([
    undefined,
    'whent.draw.mundane',
  ]);
});

test('whent.draw.arcane stops at the best Plane Lore plus the Intuition bonus, and Meditation caps it', async () => {
  const arcanist = (arcane, skills = {}) =>
    table({
      caster: { ...ARCHMAGE, level: 2, stats: { in: 80 }, drawing: { arcane } },
      skills: { 'plane-lore-air': 2, 'plane-lore-life': 5, ...skills },
    });
  expect((await arcanist(12)).plan('cast').plan.ecl).toBe(8);
  expect((await arcanist(12, { meditation: 6 })).plan('cast').plan.ecl).toBe(6);
  const buying = async (ranks) => (await arcanist(ranks)).plan('develop', { skill: 'arcane-drawing' }).rule;
  expect([await buying(7), await buying(8)]).toEqual([undefined, 'whent.draw.arcane']);
});

test('whent.draw.arcane-access needs the talent, a teacher and a second level', async () => {
  const drawing = { arcane: 5 };
  expect((await pools({ drawing }, LEARNED)).arcane).toBe(0);
  expect((await pools({ drawing, race: 'half-elves' }, LEARNED)).arcane).toBe(0);
  expect((await pools({ drawing, race: 'wood-elves' }, LEARNED)).arcane).toBe(32);
  const buying = async (caster, teacher) =>
    (await planOf({ caster, skills: LEARNED }, { skill: 'arcane-drawing', teacher }, 'develop')).rule;
  expect(await buying({ ...ARCHMAGE, level: 2 }, true)).toBeUndefined();
  for (const [caster, teacher] of [
    [{ level: 2 }, true],
    [ARCHMAGE, true],
    [{ ...ARCHMAGE, level: 2 }, undefined],
  ]) {
    expect(await buying(caster, teacher)).toBe('whent.draw.arcane-access');
  }
});
