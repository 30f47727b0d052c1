import { describe, expect, test } from 'vitest';
import { RITUAL_SKILL_IDS } from '../../src/rulesets/whent/rituals/skills.ts';
import { textOf, textsUnder } from '../support/reading.ts';
import { ARCHMAGE, planOf, rollCalled, share, table } from './support.ts';

const RULE = 'whent.base.ritual';

/** With 10 usable ranks and no stat bonus, a level 10 ritual is at +50. */
const FIRE = { skills: ['elemental-fire'], level: 10 };
const ritualist = (skills = {}, caster = {}, scene = {}) =>
  table({ skills: { 'elemental-fire': 10, ...skills }, caster, ...scene });
const totalling = (total) => ({ ...FIRE, modifier: `${total - 100}, test` });

test('whent.ritual.tree has twenty skills, to which a GM can add elements', async () => {
  expect(RITUAL_SKILL_IDS).toHaveLength(20);
  const t = await ritualist({ 'Elemental (Ice)': 3, 'Essænce Cræfting': 1 });
  expect(t.plan('ritual', { skills: ['elemental-ice'] }).plan.ranks).toBe(3);
  expect([t.plan('ritual').rule, t.sheet().skills['essaence-craefting']]).toEqual(['whent.ritual.tree', 1]);
});

test('whent.ritual.scope: the plan says what each of the twenty skills can do', async () => {
  const result = (await ritualist()).plan('ritual', { skills: RITUAL_SKILL_IDS });
  expect(new Set(textsUnder(result, 'whent.ritual.scope')).size).toBe(20);
});

test.each([
  ['elemental-ice', 'whent.ritual.learn'],
  ['elemental-lore', undefined],
  ['para-elemental-lore-ice', undefined],
])('whent.ritual.tree: without a teacher, the new skill %s is refused by %s', async (skill, rule) => {
  expect((await planOf({}, { skill, newSkill: true }, 'develop')).rule).toBe(rule);
});

test('whent.ritual.ranks: a skill that is held to no ranks is at −30', async () => {
  const t = await ritualist({ 'soul-internal': 5 });
  expect(t.plan('ritual', { skills: ['soul-internal'] }).plan).toMatchObject({ ranks: 0, modifier: -30 });
});

test('whent.ritual.learn needs a teacher for the first rank, and a ritual needs a rank', async () => {
  const t = await ritualist();
  expect([
    t.plan('develop', { skill: 'elemental-air' }).rule,
    t.plan('ritual', { skills: ['elemental-air'] }).rule,
  ]).toEqual(['whent.ritual.learn', 'whent.ritual.learn']);
  expect(t.plan('develop', { skill: 'elemental-fire' })).toMatchObject({ status: 'done', plan: { cost: 4 } });
});

test.each([
  ['creations-organic', 'creations-inorganic'],
  ['imbuing-artifacts', 'imbuing-fetishes'],
])('whent.ritual.prerequisites: %s needs 5 ranks of %s', async (skill, first) => {
  const rule = async (ranks) =>
    (await planOf({ skills: { [first]: ranks } }, { skill, teacher: true }, 'develop')).rule;
  expect([await rule(4), await rule(5)]).toEqual(['whent.ritual.prerequisites', undefined]);
});

test.each([
  ['mind-internal', { meditation: 4 }, {}, 4],
  ['mind-internal', { meditation: 11 }, {}, 10],
  ['mind-internal', { meditation: 4 }, { recipe: true }, 10],
  ['mind-internal', { meditation: 4, 'rune-lore': 6 }, { limiter: 'rune-lore' }, 4],
  ['mind-external', { psychology: 3, seduction: 6 }, {}, 6],
  ['mind-external', { 'lie-detection': 3, seduction: 6 }, { limiter: 'Lie Detection' }, 3],
  ['soul-internal', { 'cleansing-trance': 5 }, {}, 5],
  ['imbuing-fetishes', { 'artifact-lore': 2 }, {}, 2],
  ['imbuing-artifacts', { 'artifact-lore': 2 }, {}, 2],
  ['essaence-craefting', { 'spell-lore': 9, 'arcane-lore': 3 }, {}, 4],
  ['essaence-craefting', { 'spell-lore': 9, 'arcane-lore': 5 }, {}, 5],
  ['soul-external-discorporate', { 'undead-lore': 7 }, { limiter: 'undead-lore' }, 7],
])('whent.ritual.limiters: 10 ranks of %s, with %j and %j, count as %i', async (skill, skills, fields, ranks) => {
  const result = (await ritualist({ [skill]: 10, ...skills })).plan('ritual', { skills: [skill], ...fields });
  expect(result.plan.ranks).toBe(ranks);
  expect(result).toCite('whent.ritual.limiters');
});

test('whent.ritual.ranks give the bonus, with Em, In and Pr and without any Drawing', async () => {
  const stats = { em: 70, in: 75, pr: 80, sd: 100 };
  const bonus = async (ranks) =>
    (await ritualist({ 'elemental-fire': ranks }, { stats, drawing: {}, forming: [] })).plan('ritual', {
      ...FIRE,
      level: ranks,
    }).plan.modifier;
  expect([await bonus(1), await bonus(10), await bonus(20), await bonus(30)]).toEqual([11, 56, 86, 101]);
  const gated = await ritualist({ 'gating-intra-planar': 3, 'gating-inter-planar': 8 });
  expect(gated.plan('ritual', { skills: ['gating-inter-planar'] }).plan.ranks).toBe(3);
});

test("whent.ritual.ranks: a ritual can have any spell's effect, learned or not", async () => {
  const t = await table({
    spell: { level: 9, duration: '1 min/level' },
    skills: { 'elemental-fire': 10 },
    caster: { spells: [] },
  });
  expect(t.do('ritual', { spell: 'Charm', skills: FIRE.skills, rolled: [70] })).toCite('whent.ritual.ranks');
  expect([t.left('Charm'), t.sheet().spent.mundane]).toEqual([600, 0]);
});

describe('whent.base.ritual', () => {
  test.each([
    [-20, 30],
    [-19, 20],
    [-10, 20],
    [-9, 10],
    [-5, 10],
    [-4, 0],
    [4, 0],
    [5, -10],
    [9, -10],
    [10, -20],
    [14, -20],
    [15, -30],
    [20, -30],
    [21, -50],
    [30, -50],
    [31, -70],
  ])('%i levels above the ranks gives %i', async (gap, difficulty) => {
    const result = (await ritualist({ 'elemental-fire': 30 })).plan('ritual', { ...FIRE, level: 30 + gap });
    expect([share(result, RULE), result.plan.influences]).toEqual([difficulty, Math.max(2, gap)]);
  });

  test('further effects add half their levels, missing influences cost 25, and the stand-ins are marked', async () => {
    const result = (await ritualist()).plan('ritual', { ...FIRE, level: 3, otherEffects: [10, 4], influences: 1 });
    expect(result.plan).toEqual({ level: 13, ranks: 10, modifier: 0, influences: 3, time: '2 hours 10 minutes' });
    expect(textOf(result)).toMatch(/a default table is used.*\n.*a default is used/);
  });

  test.each([
    [-26, [9], 0, { spent: { mundane: 132 } }, '50 minutes'],
    [4, [31], 0, { spent: { mundane: 0 } }, '1 hour 20 minutes'],
    [5, [], 0, { hitsTaken: 0 }, '1 hour 40 minutes'],
    [76, [], 40, { hitsTaken: 10 }, '1 hour 40 minutes'],
    [110, [], 80, { hitsTaken: 0 }, '1 hour 40 minutes'],
    [111, [], 100, { spent: { mundane: 0 } }, '1 hour 40 minutes'],
    [176, [], 120, {}, '1 hour 20 minutes'],
  ])('a total of %i', async (total, more, done, sheet, time) => {
    const result = (await ritualist()).do('ritual', { ...totalling(total), rolled: [50, ...more] });
    expect([result.outcome, result.sheets.Ada]).toMatchObject([{ done, success: done >= 100 }, sheet]);
    expect(textOf(result)).toContain(`It takes ${time}.`);
    if (total === 4) expect(rollCalled(result, 'Failure roll').total).toBe(41);
  });

  test('an unmodified 66 or 100 works, the 66 at half the power left after paying', async () => {
    const t = await ritualist({}, {}, { options: { ritualCostsPP: true } });
    expect(t.do('ritual', { ...FIRE, rolled: [66] })).toMatchObject({
      outcome: { success: true },
      sheets: { Ada: { powerPoints: { current: 61 } } },
    });
    expect(t.do('ritual', { ...FIRE, rolled: [100] })).toMatchObject({
      outcome: { done: 110 },
      sheets: { Ada: { powerPoints: { current: 51 } } },
    });
    expect([51, 52].map((level) => t.plan('ritual', { ...FIRE, level }).rule)).toEqual([undefined, RULE]);
  });

  test('a near success may be rolled once more at +10', async () => {
    const t = await ritualist();
    expect(t.do('ritual', { ...FIRE, rolled: [51, 51], answers: { rollAgain: true } }).outcome.success).toBe(true);
    // 61 to 100 work: the 66 and the 100 by their own rows.
    expect(t.odds('ritual', FIRE).odds.success).toBe('2/5');
  });

  test('a ritual can be kept on the sheet, and then needs only its name', async () => {
    const t = await ritualist({ 'rune-lore': 4 });
    t.do('ritual', { ...FIRE, name: 'Hearth', limiter: 'Rune Lore', keep: true, rolled: [40] });
    expect(t.plan('ritual', { name: 'hearth' }).plan).toMatchObject({ level: 10, ranks: 4 });
  });
});

test('whent.ritual.combined rolls the lowest skill, at −10 for each after the first or, by house rule, for each', async () => {
  const skills = { 'elemental-air': 8, 'elemental-earth': 12 };
  const modifier = async (count, options = {}) =>
    (await ritualist(skills, {}, { options })).plan('ritual', {
      level: 10,
      skills: ['elemental-fire', ...Object.keys(skills)].slice(0, count),
    });
  expect([(await modifier(2)).plan.modifier, (await modifier(3)).plan.modifier]).toEqual([30, 20]);
  const each = { ritualPenaltyPerSkill: true };
  expect([
    share(await modifier(1, each), 'whent.ritual.combined'),
    share(await modifier(2, each), 'whent.ritual.combined'),
  ]).toEqual([0, -20]);
  expect(textOf(await modifier(2))).toContain('Mixed elements');
});

describe('whent.ritual.self', () => {
  const SIDES = [
    'mind-internal',
    'mind-external',
    'body-internal',
    'body-external',
    'soul-internal',
    'soul-external-corporate',
  ];
  const weaver = () =>
    ritualist(
      Object.fromEntries(SIDES.map((skill) => [skill, 10])),
      {},
      { figures: [{ name: 'Goblin' }, { name: 'Seer', telepath: true }], options: { corruption: false } },
    );

  test.each([
    ['body-internal', 'Ada', 'done', 0],
    ['body-internal', 'Seer', 'refused', 0],
    ['soul-internal', 'Goblin', 'refused', 0],
    ['mind-internal', 'Goblin', 'refused', 0],
    ['mind-internal', 'Seer', 'done', 0],
    ['body-external', 'Goblin', 'done', 0],
    ['body-external', 'Ada', 'done', -50],
    ['mind-external', 'Ada', 'done', -50],
    ['soul-external-corporate', 'Ada', 'refused', 0],
    ['elemental-fire', 'Ada', 'done', 0],
  ])('whent.ritual.scope: %s on %s is %s, at %i', async (skill, target, status, penalty) => {
    const result = (await weaver()).plan('ritual', { skills: [skill], targets: [target], level: 10, recipe: true });
    expect([result.status, share(result, 'whent.ritual.self')]).toEqual([status, penalty]);
    expect(result).toCite('whent.ritual.scope');
  });

  test('even a plain failure on oneself goes to the failure table, with the penalties', async () => {
    const result = (await weaver()).do('ritual', {
      skills: ['body-external'],
      targets: ['Ada'],
      level: 10,
      rolled: [50, 7],
    });
    expect(rollCalled(result, 'Failure roll').total).toBe(7 + 10 + 50);
  });
});

test.each([
  ['whent.ritual.arcane', ARCHMAGE, false, 0, 2],
  ['whent.ritual.arcane', ARCHMAGE, true, -60, 4],
  ['whent.ritual.non-arcane', {}, true, 0, 2],
])(
  '%s: with %j, and rushed %s, the roll takes %i and a failure corrupts by %i',
  async (rule, caster, rushed, penalty, points) => {
    const t = await ritualist({}, caster);
    const result = t.do('ritual', { ...totalling(0 - penalty), rushed, rolled: [50, 70, 10] });
    expect([t.plan('ritual', { ...FIRE, rushed, override: true }).plan.modifier - 50, t.sheet().corruption]).toEqual([
      penalty,
      points,
    ]);
    expect(result).toCite(rule);
  },
);

test('whent.ritual.non-arcane and whent.ritual.priests bar some ritualists', async () => {
  const rule = async (caster, fields = {}) =>
    (await ritualist({}, caster, { religions: [{ name: 'Grove', rituals: true }] })).plan('ritual', {
      ...FIRE,
      ...fields,
    }).rule;
  expect([await rule({}, { arcanistsOnly: true }), await rule(ARCHMAGE, { arcanistsOnly: true })]).toEqual([
    'whent.ritual.non-arcane',
    undefined,
  ]);
  const drawing = { divine: 1 };
  expect([
    await rule({ religion: 'Sun', drawing }),
    await rule({ religion: 'Grove', drawing }),
    await rule({ religion: 'Sun' }),
  ]).toEqual(['whent.ritual.priests', undefined, undefined]);
});

describe('whent.ritual.combinations', () => {
  const SEER = {
    'mind-internal': 9,
    'gating-intra-planar': 10,
    'gating-inter-planar': 6,
    'soul-internal': 7,
    'cleansing-trance': 7,
  };

  test.each([
    ['pinpoint', false, 35, 'mind to mind'],
    ['pinpoint', true, 20, 'mind to mind'],
    ['window', false, 50, 'step through'],
    ['projection', false, 35, 'leave the body'],
  ])('scrying by %s (another plane: %s) is at %i', async (method, otherPlane, modifier, text) => {
    const t = await ritualist(SEER);
    const fields = { method, otherPlane, level: 10 };
    expect([t.plan('scry', fields).plan.modifier, textOf(t.do('scry', { ...fields, rolled: [95] }))]).toEqual([
      modifier,
      expect.stringContaining(text),
    ]);
    expect(textOf(t.do('scry', { ...fields, rolled: [10] }))).not.toContain(text);
  });

  test.each([
    ['summoning', ['gating-inter-planar', 'elemental-fire'], 'done'],
    ['summoning', ['gating-inter-planar'], 'refused'],
    ['summoning', ['gating-intra-planar', 'elemental-fire'], 'refused'],
    ['corrupting-a-soul', ['soul-external-corporate', 'soul-external-discorporate'], 'done'],
    ['corrupting-a-soul', ['soul-external-corporate', 'soul-internal'], 'refused'],
  ])('%s with %j is %s', async (purpose, skills, status) => {
    const t = await ritualist({ ...SEER, 'soul-external-corporate': 1, 'soul-external-discorporate': 1 });
    expect(t.plan('ritual', { purpose, skills }).status).toBe(status);
  });
});

describe('whent.ritual.creation', () => {
  const maker = () =>
    ritualist({
      'creations-inorganic': 10,
      'creations-organic': 7,
      'gating-intra-planar': 8,
      'gating-inter-planar': 6,
      smithing: 4,
    });
  const sword = { item: 'a sword', level: 10 };

  test('needs a craft, which sets the quality, or a template', async () => {
    const t = await maker();
    for (const craft of ['', 'pottery'])
      expect(t.plan('create-item', { ...sword, craft }).rule).toBe('whent.ritual.creation');
    expect(textOf(t.do('create-item', { ...sword, craft: 'Smithing', rolled: [70] }))).toContain('4 ranks of Smithing');
    expect(textOf(t.do('create-item', { ...sword, template: true, rolled: [70] }))).toContain('a copy of the template');
    expect(t.plan('create-item', { ...sword, template: true, organic: true }).plan.modifier).toBe(35);
  });

  test('whent.ritual.creation-gating: by template it is the lower skill at −10', async () => {
    const t = await maker();
    const modifier = (materials) => t.plan('create-item', { ...sword, template: true, materials }).plan.modifier;
    expect(['at-hand', 'on-this-plane', 'on-another-plane'].map(modifier)).toEqual([50, 30, 20]);
  });

  test('whent.ritual.creation-gating: with the craft it is two rituals with no penalty', async () => {
    const t = await maker();
    const fields = { ...sword, craft: 'smithing', materials: 'on-this-plane' };
    const result = t.odds('create-item', fields);
    expect([result.plan.gatingModifier, result.plan.modifier, result.odds.success]).toEqual([40, 50, '31/250']);
    expect(t.do('create-item', { ...fields, rolled: [70] }).outcome).toMatchObject({ success: false, done: 0 });
    expect(t.do('create-item', { ...fields, rolled: [71, 61] }).outcome.success).toBe(true);
  });
});

test('whent.new-spells: a ritual puts one in the library, to be learned like any other', async () => {
  const t = await ritualist();
  const fields = { data: { name: 'Warm Stone', art: 'apotropaism', level: 10 }, skills: FIRE.skills };
  t.do('devise-spell', { ...fields, rolled: [60] });
  expect(() => t.plan('learn', { spell: 'Warm Stone' })).toThrow('no spell called');
  t.do('devise-spell', { ...fields, rolled: [61] });
  expect([t.plan('learn', { spell: 'Warm Stone' }).status, t.plan('devise-spell', fields).rule]).toEqual([
    'done',
    'whent.new-spells',
  ]);
});
