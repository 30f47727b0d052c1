import { describe, expect, test } from 'vitest';
import { linesUnder, textOf } from '../support/reading.ts';
import { ARCHMAGE, arts, planOf, table } from './support.ts';

const RULE = 'whent.base.development';

describe('whent.base.development', () => {
  test('a new caster has the mean of five stats to spend, and their similar arts are placed', async () => {
    const { game } = await table();
    const stats = { ag: 60, co: 70, me: 90, re: 80, sd: 63, em: 100 };
    const fields = { name: 'Odo', race: 'Wood Elves', casterType: 'Hybrid', stats, arts: 'Naturalism, Healing' };
    expect(game.do('create-caster', fields).sheets.Odo).toMatchObject({
      level: 1,
      race: 'wood-elves',
      arcanist: true,
      developmentPoints: 73,
      forming: arts({ naturalism: 0, herbalism: 0, healing: 0 }),
    });
    expect(game.plan('create-caster', fields).rule).toBe(RULE);
  });

  test('each figure of a cost is one more rank in a level, and a new level starts afresh', async () => {
    const t = await table({ caster: { developmentPoints: 8, skillCosts: { anatomy: '1/5' } } });
    const anatomy = { skill: 'Anatomy' };
    expect([
      t.plan('develop', { ...anatomy, ranks: 2 }).plan,
      t.plan('develop', { ...anatomy, ranks: 3 }).rule,
    ]).toEqual([{ cost: 6, left: 2 }, RULE]);
    expect([t.do('develop', anatomy).outcome.cost, t.do('develop', anatomy).outcome.cost]).toEqual([1, 5]);
    expect([t.plan('develop', anatomy).rule, t.plan('develop', { skill: 'mundane-drawing' }).rule]).toEqual([
      RULE,
      RULE,
    ]);
    expect(textOf(t.do('level-up'))).toContain('2 unspent points will be lost');
    expect(t.do('develop', anatomy).sheets.Ada).toMatchObject({
      level: 2,
      developmentPoints: 49,
      skills: { anatomy: 3 },
    });
  });

  test('a rank may be part-paid', async () => {
    const t = await table({ caster: { developmentPoints: 3 } });
    const drawing = { skill: 'mundane-drawing', partPay: true };
    expect(t.do('develop', drawing).sheets.Ada).toMatchObject({ developmentPoints: 0, drawing: { mundane: 20 } });
    t.do('level-up');
    expect(t.do('develop', drawing).sheets.Ada).toMatchObject({ developmentPoints: 49, drawing: { mundane: 21 } });
    t.do('level-up');
    expect(t.plan('develop', drawing).plan.cost).toBe(4);
  });

  test('a misspelt skill is bad input, and a new one must be called new', async () => {
    const t = await table();
    expect(() => t.do('develop', { skill: 'meditaton' })).toThrow('Did you mean "meditation"?');
    expect(t.do('develop', { skill: 'Constructor', newSkill: true }).sheets.Ada.skills.constructor).toBe(1);
  });
});

test.each([
  [RULE, 'anatomy', {}, 1],
  [RULE, 'anatomy', { skillClasses: { anatomy: 'Occupational' } }, 3],
  ['whent.path.common', 'power-perception', {}, 0.5],
  [RULE, 'power-perception', ARCHMAGE, 1],
  ['whent.path.plane-lore', 'plane-lore-fire', { everymanPlane: 'fire' }, 2],
  ['whent.path.plane-lore', 'plane-lore-water', { everymanPlane: 'fire' }, 0.5],
  ['whent.path.plane-lore', 'plane-lore-air', { everymanPlane: 'earth' }, 0.5],
  ['whent.path.plane-lore', 'plane-lore-light', { everymanPlane: 'dark' }, 0.5],
  ['whent.path.plane-lore', 'plane-lore-life', { everymanPlane: 'unlife' }, 0.5],
  [RULE, 'plane-lore-air', { everymanPlane: 'fire' }, 1],
  ['whent.path.restricted-lore', 'plane-lore-alternate-primes', {}, 0.5],
  [RULE, 'plane-lore-alternate-primes', { skillClasses: { 'plane-lore-alternate-primes': 'normal' } }, 1],
  ['whent.path.restricted-lore', 'plane-lore-unlife', { forming: arts({ unlife: 9 }) }, 0.5],
  [RULE, 'plane-lore-unlife', { forming: arts({ unlife: 10 }) }, 1],
  ['whent.path.restricted-lore', 'plane-lore-unlife', { forming: arts({ unlife: 20 }) }, 2],
  ['whent.path.restricted-lore', 'plane-lore-unlife', { forming: arts({ unlife: 45 }) }, 3],
  ['whent.ritual.learn', 'soul-internal', ARCHMAGE, 0.5],
  ['whent.ritual.learn', 'gating-inter-planar', { skills: { 'gating-intra-planar': 1 } }, 0.5],
  ['whent.ritual.learn', 'body-internal', {}, 1],
  ['whent.ritual.non-arcane', 'essaence-craefting', {}, 0.5],
  ['whent.ritual.learn', 'essaence-craefting', ARCHMAGE, 1],
])('%s: one purchase of %s, with %j, gives %f', async (rule, skill, caster, ranks) => {
  const result = (await table({ caster })).do('develop', { skill, teacher: true });
  expect(result.sheets.Ada.skills[skill]).toBe(ranks);
  expect(result).toCite(rule);
});

test.each([
  ['whent.limit.astrology', 'advanced-math', (ranks) => ({ skills: { 'basic-math': 5, 'advanced-math': ranks } })],
  [
    'whent.mysticism.self-control',
    'mind-control',
    (ranks) => ({ forming: arts({ 'self-control': 5, 'mind-control': ranks }) }),
  ],
  [
    'whent.mysticism.anicca',
    'anicca',
    (ranks) => ({ forming: arts({ 'self-control': 9, 'body-control': 5, anicca: ranks }) }),
  ],
  [
    'whent.limit.life',
    'life',
    (ranks) => ({ ...ARCHMAGE, forming: arts({ life: ranks }), skills: { 'plane-lore-life': 5 } }),
  ],
  [
    'whent.limit.elements',
    'elements',
    (ranks) => ({
      ...ARCHMAGE,
      forming: arts({ elements: ranks }),
      skills: { 'plane-lore-air': 5, 'plane-lore-fire': 2, 'plane-lore-life': 9 },
    }),
  ],
  [
    'whent.ritual.prerequisites',
    'gating-inter-planar',
    (ranks) => ({ skills: { 'gating-intra-planar': 5, 'gating-inter-planar': ranks } }),
  ],
])('%s: %s can be bought up to its ceiling and no further', async (rule, skill, having) => {
  const refusal = async (ranks) => (await planOf({ caster: having(ranks) }, { skill }, 'develop')).rule;
  expect([await refusal(4), await refusal(5)]).toEqual([undefined, rule]);
});

test('whent.prime.naturalism: a Naturalist gains two ranks a purchase until the path has caught up', async () => {
  const naturalist = (lore) =>
    table({
      caster: { ...ARCHMAGE, forming: arts({ prime: 0, naturalism: 3 }) },
      skills: { 'plane-lore-prime': lore },
    });
  const t = await naturalist(9);
  expect([1, 2, 3].map(() => t.do('develop', { skill: 'The Prime Path' }).outcome.ranks)).toEqual([2, 4, 5]);
  expect((await naturalist(9)).do('develop', { skill: 'prime', ranks: 3 }).outcome).toMatchObject({
    ranks: 5,
    cost: 3,
  });
  expect((await naturalist(0)).plan('develop', { skill: 'prime' }).rule).toBe('whent.limit.prime');
});

test('whent.mysticism.variant is taught only by an order, to the types that it takes', async () => {
  const rule = async (casterType, variants) =>
    (await planOf({ caster: { casterType }, variants }, { skill: 'mystic-oar', newSkill: true }, 'develop')).rule;
  expect(await rule('semi', [{ name: 'Oar' }])).toBeUndefined();
  expect([await rule('pure', [{ name: 'Oar' }]), await rule('semi', [])]).toEqual([
    'whent.mysticism.variant',
    'whent.mysticism.variant',
  ]);
});

describe('whent.training-package', () => {
  const trainee = (level, spell = {}) =>
    table({ spell, caster: { level, spells: [], forming: arts({ apotropaism: 4 }), developmentPoints: 30 } });
  const twice = { listRanks: 3, arts: ['apotropaism', 'apotropaism'], spells: ['Charm'], price: 12 };

  test('an apprentice spends its ranks freely', async () => {
    expect((await trainee(1, { level: 9 })).do('training-package', twice).sheets.Ada).toMatchObject({
      forming: arts({ apotropaism: 6 }),
      spells: ['Charm'],
      developmentPoints: 18,
    });
  });

  test('later it gives one rank an art, and patterns up to the new casting level', async () => {
    const once = { ...twice, arts: ['apotropaism', 'healing'] };
    const rule = async (level, fields) => (await trainee(2, { level })).plan('training-package', fields).rule;
    expect(await rule(5, once)).toBeUndefined();
    for (const [level, fields] of [
      [5, twice],
      [6, once],
      [5, { ...once, listRanks: 2 }],
      [5, { listRanks: 2 }],
    ]) {
      expect(await rule(level, fields)).toBe('whent.training-package');
    }
    expect(await rule(5, { listRanks: 1, arts: ['witchcraft'] })).toBe('whent.limit.witchcraft');
    expect(await rule(5, { listRanks: 1, spells: ['Dowse'] })).toBe('whent.pattern.learn');
  });
});

describe('professionDrift', () => {
  const levelled = async (caster, options = {}, scene = {}, fields = {}) =>
    (await table({ caster: { spells: [], ...caster }, options: { professionDrift: true, ...options }, ...scene })).do(
      'level-up',
      fields,
    );
  const three = ([healing, runist, alchemy]) => arts({ healing, runist, alchemy });

  test.each([
    [[20, 16, 12], 'pure', 'hybrid'],
    [[20, 15, 12], 'pure', 'pure'],
    [[20, 16, 11], 'pure', 'pure'],
    [[20, 13, 9], 'hybrid', 'pure'],
    [[20, 14, 9], 'hybrid', 'hybrid'],
    [[20, 13, 10], 'hybrid', 'hybrid'],
    [[20, 16, 12], 'semi', 'semi'],
    [[0, 0, 0], 'pure', 'pure'],
  ])('whent.drift.type: ranks of %j make a %s caster %s', async (ranks, casterType, becomes) => {
    const result = await levelled({ casterType, forming: three(ranks) });
    expect(result.sheets.Ada.casterType).toBe(becomes);
    expect(linesUnder(result, 'whent.drift.type')).toHaveLength(becomes === casterType ? 0 : 1);
  });

  test('whent.drift.type waits for the house rule, and may count patterns', async () => {
    expect((await levelled({ forming: three([20, 16, 12]) }, { professionDrift: false })).sheets.Ada.casterType).toBe(
      'pure',
    );
    const caster = { forming: three([20, 15, 12]), studiable: ['Watchword'] };
    expect((await levelled(caster)).sheets.Ada.casterType).toBe('pure');
    expect((await levelled(caster, { driftCountsSpells: true })).sheets.Ada.casterType).toBe('hybrid');
  });

  test('whent.drift.slots sorts by ranks and patterns, averages similar arts and keeps ties', async () => {
    const order = async (ranks, more = {}) =>
      (await levelled({ forming: arts(ranks), ...more })).sheets.Ada.forming.map(({ art }) => art);
    expect(await order({ healing: 5, divination: 5 })).toEqual(['healing', 'divination']);
    expect(await order({ healing: 5, divination: 5 }, { studiable: ['Dowse'] })).toEqual(['divination', 'healing']);
    expect(await order({ naturalism: 9, herbalism: 2, healing: 6 })).toEqual(['healing', 'naturalism', 'herbalism']);
    expect(await levelled({ forming: three([1, 2, 3]) })).toCite('whent.drift.slots');
  });

  test('whent.drift.profession follows the essential skills, if the GM agrees', async () => {
    const professions = [
      { name: 'Leech', casterType: 'pure', essentialSkills: ['anatomy'] },
      { name: 'Skald', casterType: 'semi', essentialSkills: ['singing', 'spell-songs'] },
    ];
    const after = (singing, fields) =>
      levelled(
        { profession: 'Leech', skills: { anatomy: 5, singing }, forming: arts({ 'spell-songs': 2 }) },
        {},
        { professions },
        fields,
      );
    expect((await after(3)).sheets.Ada.profession).toBe('Leech');
    expect((await after(4, { answers: { switchProfession: false } })).sheets.Ada.profession).toBe('Leech');
    const changed = await after(4);
    expect(changed.sheets.Ada).toMatchObject({ profession: 'Skald', casterType: 'semi' });
    expect(changed).toCite('whent.drift.profession');
  });
});

test('whent.path.plane-lore, whent.elements.modifiers: an arcanist chooses each plane once', async () => {
  const t = await table({ caster: { ...ARCHMAGE, forming: arts({ elements: 1 }) } });
  t.do('choose-planes', { everyman: 'Fire' });
  expect(t.do('choose-planes', { specialist: 'Air' }).sheets.Ada).toMatchObject({
    everymanPlane: 'fire',
    specialistPlane: 'air',
  });
  const rule = (fields) => t.plan('choose-planes', fields).rule;
  expect([rule({ everyman: 'air' }), rule({ specialist: 'fire' }), rule({})]).toEqual([
    'whent.path.plane-lore',
    'whent.elements.modifiers',
    'whent.path.plane-lore',
  ]);
  expect((await planOf({}, { everyman: 'fire' }, 'choose-planes')).rule).toBe('whent.path.plane-lore');
  expect((await planOf({ caster: ARCHMAGE }, { specialist: 'fire' }, 'choose-planes')).rule).toBe(
    'whent.elements.modifiers',
  );
});
