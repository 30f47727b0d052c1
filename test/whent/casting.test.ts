import { describe, expect, test } from 'vitest';
import { ARCHMAGE, arts, PACT, planOf, rollCalled, share, table, textOf } from './support.ts';

/** Ada's maneuver comes to +80: 50 for her ranks, 25 for her slot and 5 for the margin of levels. */
const FORCED = { forceManeuver: true };
const net = (bonus) => ({ ...FORCED, modifier: `${bonus - 80}, test` });
const ARCANE = { caster: { ...ARCHMAGE, drawing: { arcane: 20 } }, skills: { 'plane-lore-fire': 20 } };
const GOBLIN = { name: 'Goblin', hits: 20 };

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

describe('whent.base.failure', () => {
  test.each([
    [60, 1],
    [40, 2],
    [-30, 3],
  ])('a total of %i takes the penalties %i times, without the skill', async (total, times) => {
    // No fetish, the slot and the margin come to −20. The maneuver is at +30 in all.
    const t = await table({ options: { corruption: false } });
    const result = t.do('cast', { fetish: false, modifier: `${total - 80}, test`, rolled: [50, 1] });
    expect(rollCalled(result, 'Failure roll').total).toBe(1 + 20 * times);
  });

  /** Fails a level 7 spell with a given total on the failure table. */
  async function failing(type, total, more = [], setup = {}, fields = {}) {
    const t = await table({ spell: { type, level: 7 }, options: { corruption: false }, ...setup });
    const result = t.do('cast', { modifier: `Failure roll: ${total - 50}, test`, rolled: [1, 50, ...more], ...fields });
    return { ...t, result };
  }

  const [ROUND, HOUR, DAY, WEEK, MONTH] = [10, 3600, 86_400, 604_800, 2_592_000];
  const twos = (count) => Array(count).fill(2);
  const [STUN, OUT, BAN, STRAIN] = ['Stunned', 'Out of action', 'Unable to cast', 'Strained'];

  // The type, the top of the row, the further dice, and then the points lost, the hits, and each effect's length.
  test.each([
    ['DE', 20, [], 0, 0, {}],
    ['DE', 30, [], 1, 0, { [STRAIN]: ROUND }],
    ['DE', 40, [], 3, 0, { [STUN]: ROUND }],
    ['DE', 60, [], 7, 0, {}],
    ['DE', 75, [], 7, 0, {}],
    ['DE', 90, [], 7, 5, { [STUN]: 3 * ROUND }],
    ['DE', 95, twos(2), 7, 4, { [STUN]: 6 * ROUND }],
    ['DE', 100, [], 7, 20, {}],
    ['DE', 125, [], 7, 0, { [STUN]: 3 * ROUND }],
    ['DE', 150, [], 7, 5, { [STUN]: ROUND }],
    ['BE', 175, twos(5), 7, 10, {}],
    ['BE', 185, [], 7, 0, { [BAN]: WEEK, [STRAIN]: 3 * MONTH }],
    ['BE', 191, [], 7, 0, { [OUT]: WEEK, [BAN]: 2 * WEEK }],
    ['BE', 195, twos(10), 7, 20, { [OUT]: 5 * WEEK, 'Dies 6 hours after the coma': NaN }],
    ['BE', 200, [], 7, 0, { 'Torso paralysed': NaN }],
    ['BE', 250, twos(9), 7, 16, { [OUT]: 3 * WEEK, [BAN]: 2 * WEEK }],
    ['BE', 300, [3, 4], 7, 0, { [OUT]: 3 * ROUND, [BAN]: 4 * MONTH }],
    ['BE', 301, [], 7, 0, { Dead: NaN }],
    ['F', -40, [], 1, 0, {}],
    ['F', 21, [], 0, 0, { [STRAIN]: 5 * ROUND }],
    ['F', 31, [], 3, 0, { [STUN]: ROUND }],
    ['F', 41, [], 7, 0, {}],
    ['F', 61, [], 14, 0, {}],
    ['F', 76, [], 7, 0, { [STUN]: 8 * ROUND }],
    ['F', 91, [6], 7, 6, { [STUN]: 9 * ROUND }],
    ['F', 96, twos(4), 7, 8, { [OUT]: 12 * HOUR }],
    ['F', 101, [6], 7, 6, { [STUN]: ROUND }],
    ['F', 126, [6], 7, 6, { [STUN]: ROUND }],
    ['F', 151, [6], 7, 25, { [OUT]: 6 * HOUR }],
    ['F', 176, [6], 7, 0, { [BAN]: WEEK, [STRAIN]: 6 * MONTH }],
    ['F', 186, [40, 3, 4], 7, 35, { [OUT]: 3 * DAY, [BAN]: 4 * WEEK }],
    ['F', 186, [41, 4], 7, 35, { [BAN]: 4 * WEEK }],
    ['F', 192, twos(10), 7, 20, { [OUT]: MONTH, 'Dies d10 hours after the coma': NaN }],
    ['F', 196, [], 7, 0, { 'Paralysed below the waist': NaN }],
    ['F', 201, twos(10), 7, 16, { [OUT]: 2 * WEEK, [BAN]: 2 * WEEK }],
    ['F', 251, [6], 7, 0, { [BAN]: 6 * MONTH }],
    ['F', 301, [], 7, 0, { Dead: NaN }],
    ['I', 20, [], 0, 0, {}],
    ['I', 60, [], 7, 0, {}],
    ['I', 75, [], 7, 0, { [STUN]: ROUND }],
    ['I', 95, [], 7, 0, { [STUN]: ROUND }],
    ['I', 100, [6], 7, 6, {}],
    ['I', 125, [], 7, 0, { [STUN]: 2 * ROUND }],
    ['I', 150, [], 7, 0, { [STUN]: 3 * ROUND }],
    ['I', 175, [], 7, 3, { [STUN]: 5 * ROUND }],
    ['I', 185, twos(5), 7, 5, { [OUT]: 600 }],
    ['I', 191, twos(2), 7, 4, { [OUT]: HOUR }],
    ['I', 195, twos(4), 7, 6, { [OUT]: 2 * HOUR, Paranoia: NaN }],
    ['I', 200, twos(5), 7, 8, { [BAN]: WEEK, [STRAIN]: 2 * DAY }],
    ['I', 250, [], 7, 20, { [OUT]: 9 * HOUR, [BAN]: 4 * WEEK }],
    ['I', 300, [6], 7, 0, { [STUN]: 6 * ROUND, 'A tic that this spell worsens': NaN }],
    ['I', 301, [], 7, 0, { [OUT]: 3 * MONTH }],
    ['U', 60, [], 0, 0, {}],
    ['U', 61, [], 1, 0, {}],
    ['P', 90, [], 3, 0, { [STUN]: 2 * ROUND }],
    ['E', 95, [], 3, 0, { [STUN]: ROUND }],
    ['U', 100, twos(4), 7, 4, { [STUN]: 4 * ROUND }],
    ['U', 125, [], 7, 0, { [STUN]: 3 * ROUND }],
    ['U', 150, [], 7, 0, { [STUN]: 4 * ROUND }],
    ['U', 175, [6, 3], 7, 6, { [STUN]: 3 * ROUND }],
    ['U', 185, twos(2), 7, 4, { [OUT]: HOUR }],
    ['U', 191, [6, 3], 7, 6, { [OUT]: 3 * HOUR }],
    ['U', 195, twos(6), 7, 10, { [OUT]: 12 * HOUR, [BAN]: 2 * WEEK, 'Nerve disorder': NaN }],
    ['U', 200, [3], 7, 20, { [BAN]: 2 * WEEK, [STRAIN]: 3 * DAY }],
    ['U', 250, twos(7), 7, 8, { [OUT]: 4 * HOUR, [BAN]: 2 * WEEK }],
    ['U', 300, twos(2), 7, 0, { [STUN]: 4 * ROUND }],
    ['U', 301, [3], 7, 0, { [OUT]: 3 * MONTH }],
  ])('type %s at %i', async (type, total, more, points, hits, effects) => {
    const t = await failing(type, total, more);
    const lengths = Object.fromEntries(t.effects().map((name) => [name, t.left(name)]));
    expect([t.sheet().spent.mundane, t.sheet().hitsTaken, lengths]).toEqual([points, hits, effects]);
    expect(t.sheet().spells).toEqual(type === 'U' && total === 300 ? [] : ['Charm']);
  });

  test('a stun in a fight costs the whole of the next round', async () => {
    const t = await failing('F', 31, [], { clock: { seconds: 0, round: 1 } });
    t.game.do('next-round');
    expect([t.plan('cast').rule, t.plan('meditate').rule]).toEqual(['whent.base.failure', 'whent.base.failure']);
    t.game.do('next-round');
    expect(t.plan('cast').status).toBe('done');
  });

  test('a ban stops casting only, and its strain outlasts it', async () => {
    const t = await failing('DE', 185);
    expect([t.plan('cast').status, t.plan('meditate').status]).toEqual(['refused', 'done']);
    t.pass({ weeks: 1 });
    expect(share(t.plan('cast'), 'whent.base.failure')).toBe(-50);
  });

  test('an Arcane failure strikes those nearby', async () => {
    expect(textOf((await failing('U', 10, [], ARCANE)).result)).toContain('all within 7 ft');
    expect(textOf((await failing('U', 10)).result)).not.toContain('all within');
  });

  // Level 7 against level 1 needs 76.
  test.each([
    ['DE', 60, [], 0],
    ['DE', 61, [75], 1],
    ['DE', 66, [75], 2],
    ['BE', 85, [75], 6],
    ['BE', 86, [75], 8],
    ['BE', 86, [76], 4],
    ['F', 65, [], 0],
    ['F', 75, [76], 0],
    ['E', 76, [75], 2],
    ['P', 90, [75], 2],
    ['U', 90, [], 0],
    ['U', 101, [75], 1],
    ['I', 175, [], 0],
    ['I', 250, [75], 1],
    ['F', 301, [75], 15],
  ])('whent.base.corruption: type %s at %i, resisting with %j, gives %i', async (type, total, more, points) => {
    expect((await failing(type, total, more, { options: {} })).sheet().corruption).toBe(points);
  });

  test('whent.base.corruption is doubled on Arcane power, and a pure purpose gives none', async () => {
    const t = await failing('BE', 86, [75], { ...ARCANE, options: {} });
    expect([t.sheet().corruption, t.left('Detects as evil')]).toEqual([16, 16 * DAY]);
    expect(t.result).toCite('whent.base.corruption');
    expect((await failing('BE', 86, [], { options: {} }, { purePurpose: true })).sheet().corruption).toBe(0);
  });
});

test('whent.base.corruption: temptation wins at 100', async () => {
  const t = await table();
  t.game.do('award', { corruption: 30 });
  expect([75, 76].map((face) => t.do('temptation', { rolled: [face] }).outcome.success)).toEqual([true, false]);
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
  const servant = (await table({ spell, caster: { ...PACT, drawing: { divine: 20 } } })).odds('cast', {
    trueName: false,
  });
  expect(servant.odds.success).toBe('49/50');
  expect(servant).toCite('whent.sorcery.true-name');
});

describe('whent.base.resistance', () => {
  const hex = { type: 'F', level: 1, instantaneous: true, duration: '1 round/lvl' };

  test.each([
    [1, 1, 50],
    [10, 6, 62],
    [15, 1, 95],
    [1, 15, 5],
    [20, 11, 63],
  ])('level %i against level %i needs %i', async (meditation, level, needs) => {
    const t = await table({ spell: hex, skills: { meditation }, figures: [{ ...GOBLIN, level }] });
    const result = t.do('cast', { targets: ['Goblin'], rolled: [50, 6] });
    expect(rollCalled(result, 'Resistance roll').needs.value).toBe(needs);
  });

  test('each target rolls, with its own bonus, and those who fail bear the spell', async () => {
    const figures = [GOBLIN, { name: 'Orc', resistance: { essence: 1, channeling: 90 } }];
    const t = await table({ spell: hex, skills: { meditation: 2 }, figures });
    const targets = ['Goblin', 'Orc'];
    expect(t.odds('cast', { targets: ['Goblin'], consequences: true }).consequences['Targets affected'][1]).toBe(
      '1323/2500',
    );
    expect(t.do('cast', { targets, rolled: [50, 54, 54] })).toCite('whent.base.resistance');
    expect([t.effects('Goblin'), t.left('Charm', 'Goblin'), t.effects('Orc'), t.effects()]).toEqual([
      ['Charm'],
      20,
      [],
      [],
    ]);
  });

  test.each([
    ['mundane', {}, 3 * (3 - 4) + 40],
    ['divine', {}, 3 * 1],
    ['arcane', {}, 3 - 4 + 1 + 2 - 4],
    ['divine', { willing: true, resistanceModifier: -15 }, 3 - 50 - 15],
  ])('a dwarf resists %s power, with %j, at %i', async (source, fields, bonus) => {
    const caster = { ...ARCHMAGE, drawing: { mundane: 1, divine: 1, arcane: 1 } };
    const dwarf = { name: 'Dori', race: 'dwarves', level: 5, stats: { em: 80, in: 70, pr: 75 } };
    const t = await table({ spell: hex, caster, skills: { religion: 1, 'plane-lore-air': 1 }, casters: [dwarf] });
    const roll = rollCalled(
      t.do('cast', { targets: ['Dori'], source, ...fields, rolled: [50, 50] }),
      'Resistance roll',
    );
    expect([roll.total - 50, roll.needs.value]).toEqual([bonus, fields.willing ? 50 : 30]);
  });
});

describe('materials', () => {
  const ALL = {
    caster: { ...ARCHMAGE, ...PACT, drawing: { mundane: 10, divine: 10, arcane: 10 } },
    skills: Object.fromEntries(
      ['power-perception', 'sense-reality', 'cleansing-trance', 'flora-lore']
        .concat(['fire', 'life', 'unlife', 'prime', 'alternate-primes'].map((plane) => `plane-lore-${plane}`))
        .map((skill) => [skill, 20]),
    ),
    figures: [GOBLIN],
  };
  const bolt = (spell = {}) => table({ ...ALL, spell: { type: 'DE', ...spell } });
  const strike = (t, hits, critical, fields = {}) =>
    t.do('cast', { targets: ['Goblin'], answers: { hits, critical }, rolled: [50], ...fields });

  test('whent.material.damage: 17 hits and a C become 8 and a B, and an A is rolled at −20', async () => {
    const t = await bolt();
    const result = strike(t, 17, 'C');
    expect([result.figures.Goblin.hitsTaken, textOf(result)]).toEqual([
      8,
      expect.stringContaining('suffers critical B.'),
    ]);
    expect(result).toCite('whent.material.damage');
    expect(textOf(strike(t, 0, 'a'))).toContain('suffers critical A at −20.');
    const odds = (hits) => t.odds('cast', { targets: ['Goblin'], answers: { hits }, consequences: true }).consequences;
    expect(odds(24)).toMatchObject({ 'Wounds dealt': { 12: '49/50' }, 'Targets down': { 1: '49/50' } });
    expect(odds(23)['Targets down']).toBeUndefined();
  });

  test.each([
    ['apotropaism', 'arcane', 8],
    ['prime', 'arcane', 8],
    ['infinite', 'arcane', 8],
    ['elements', 'arcane', 17],
    ['life', 'arcane', 17],
    ['unlife', 'arcane', 17],
    ['divine', 'divine', 17],
    ['sorcery', 'divine', 17],
    ['witchcraft', 'divine', 17],
  ])('whent.material.paths: %s on %s power needs nothing at hand, and deals %i of 17', async (art, source, hits) => {
    const result = strike(await bolt({ art }), 17, 'C', { source, material: 'none' });
    expect([result.figures.Goblin.hitsTaken, textOf(result)]).toEqual([
      hits,
      expect.stringContaining(hits === 17 ? 'critical C' : 'critical B'),
    ]);
    expect(result).toCite('whent.material.paths');
  });

  test('whent.material.bolt needs its material within a yard a level, and a fireball a bonfire', async () => {
    const [fire, ball] = [await bolt({ tags: ['fire'] }), await bolt({ type: 'BE', tags: ['fire'] })];
    const rule = (t, fields) => t.plan('cast', fields).rule;
    expect([
      rule(fire, { materialYards: 10 }),
      rule(ball, {}),
      rule(await bolt({ type: 'BE' }), { material: 'campfire' }),
    ]).toEqual([undefined, undefined, undefined]);
    for (const [t, fields] of [
      [fire, { materialYards: 11 }],
      [fire, { material: 'none' }],
      [ball, { material: 'campfire' }],
    ]) {
      expect(rule(t, fields)).toBe('whent.material.bolt');
    }
    expect(textOf(fire.plan('cast', { material: 'campfire' }))).toContain('snuffs out');
    expect((await bolt({ tags: ['lightning'] })).plan('cast', { material: 'none' }).refusals[0].reason).toContain(
      'lightning',
    );
  });

  test('whent.material.structure is twice the level, on Mundane power only', async () => {
    const t = await bolt();
    expect(['mundane', 'arcane'].map((source) => t.plan('cast', { source }).plan.structuralDamage)).toEqual([
      10,
      undefined,
    ]);
  });

  test('whent.material.wall takes a round a level, and whent.material.local needs matter at hand', async () => {
    const t = await bolt({ type: 'E', tags: ['wall'] });
    expect(['mundane', 'arcane'].map((source) => t.plan('cast', { source }).plan.formingRounds)).toEqual([
      5,
      undefined,
    ]);
    expect(t.plan('cast', { material: 'none' }).rule).toBe('whent.material.local');
  });
});

describe('whent.healing.transfer', () => {
  const healer = (spell, caster = {}, more = {}) =>
    table({
      spell: { art: 'healing', ...spell },
      skills: { anatomy: 10, 'first-aid': 10 },
      caster: { hitsTaken: 9, ...caster },
      figures: [{ ...GOBLIN, hitsTaken: 12 }],
      ...more,
    });
  const onGoblin = { targets: ['Goblin'] };

  test('Healing mends only its caster', async () => {
    const t = await healer({ heals: 'd10' });
    expect(t.plan('cast', onGoblin).rule).toBe('whent.healing.transfer');
    expect([6, 6].map((face) => t.do('cast', { rolled: [50, face] }).sheets.Ada.hitsTaken)).toEqual([3, 0]);
    expect((await planOf({ spell: { selfOnly: true }, figures: [GOBLIN] }, onGoblin)).rule).toBe('whent.cast.realm');
  });

  test("taking another's wounds needs a gift or a path", async () => {
    const spell = { tags: ['wound-transfer'] };
    expect((await healer(spell)).plan('cast', onGoblin).rule).toBe('whent.healing.transfer');
    const religions = [{ name: 'Sun', woundTransfer: true }];
    const paths = ['life', 'prime'].map((path) => ({ forming: arts({ healing: 20, [path]: 1 }) }));
    for (const gift of [{ talents: ['wound-transfer'] }, { religion: 'Sun' }, ...paths]) {
      const { sheets, figures } = (await healer(spell, gift, { religions })).do('cast', { ...onGoblin, rolled: [50] });
      expect([sheets.Ada.hitsTaken, figures.Goblin.hitsTaken]).toEqual([21, 0]);
    }
  });
});

describe('durations', () => {
  test.each([
    ['1 round', 10],
    ['30 seconds', 30],
    ['2 Hours', 7200],
    ['1 min/lvl', 1200],
    ['2 rnds per level', 400],
    ['1 rnd/3 lvls (C)', 60],
    ['C', NaN],
    ['Permanent', NaN],
  ])('%s at level 20 lasts %i seconds', async (duration, seconds) => {
    const t = await table({ spell: { duration } });
    t.do('cast', { rolled: [50] });
    t.do('cast', { rolled: [50] });
    expect([t.effects(), t.left('Charm')]).toEqual([['Charm'], seconds]);
  });

  test('one that cannot be read is a warning and no effect, and a dash is neither', async () => {
    for (const duration of ['varies', '1 rnd/10 failure', '-']) {
      const t = await table({ spell: { duration } });
      expect([textOf(t.do('cast', { rolled: [50] })).includes('cannot track'), t.effects()]).toEqual([
        duration !== '-',
        [],
      ]);
    }
  });

  test('range and area are worked out for the casting level', async () => {
    const { plan } = await planOf({ spell: { range: "10'/lvl", area: '1 target' } });
    expect([plan.range, plan.area]).toEqual(["200'", '1 target']);
  });

  test("the crafted pendant adds 10 to Meditation rolls, and raises nobody's level", async () => {
    const t = await table({ spell: { duration: 'P', grants: { meditation: 10 } }, skills: { meditation: 12 } });
    const before = t.plan('meditate').plan.modifier;
    t.do('cast', { rolled: [50] });
    expect([t.plan('meditate').plan.modifier - before, t.plan('cast').plan.ecl]).toEqual([10, 12]);
  });
});
