import { describe, expect, test } from 'vitest';
import { ARCHMAGE, arts, PACT, planOf, reasonsOf, share, sheetOf } from './support.ts';

const LIMITING = `advanced-math anatomy astronomy basic-math circle-lore cleansing-trance demon-devil-lore diagnostics
  divination-lore divination-lore-cards fauna-lore first-aid flora-lore glyph-lore herb-lore meditation play-instrument
  power-perception religion rune-lore second-aid sense-reality singing spirit-lore surgery symbol-lore undead-lore
  warding-lore weather-watching plane-lore-fire plane-lore-life plane-lore-unlife plane-lore-prime plane-lore-nether
  plane-lore-alternate-primes`.split(/\s+/);
const TWENTY = Object.fromEntries(LIMITING.map((skill) => [skill, 20]));
const ALL_POWER = { ...ARCHMAGE, religion: 'Sun', drawing: { mundane: 20, divine: 20, arcane: 20 } };

/** A cast by someone with 20 ranks in everything but the skills given. */
const castWith = (art, skills, spell = {}, caster = {}, fields = {}, scene = {}) =>
  planOf(
    {
      spell: { art, ...spell },
      skills: { ...TWENTY, ...skills },
      caster: { ...ALL_POWER, ...caster },
      religions: [{ name: 'Sun', toleratesOtherDrawing: true }],
      ...scene,
    },
    fields,
  );

const weather = (level) => ({ level, tags: ['weather'] });
const noSecondAid = { 'second-aid': 0, surgery: 0 };

// Each row: the rule, the art, the skills below 20, the spell, and the casting level worked out from the text.
test.each([
  ['whent.limit.alchemy', 'alchemy', {}, {}, 20],
  ['whent.limit.alchemy', 'alchemy', { chemistry: 7 }, { crafts: ['chemistry'] }, 7],
  [
    'whent.limit.alchemy',
    'alchemy',
    { sculpting: 6, 'wood-working': 6 },
    { crafts: ['sculpting', 'wood-working'] },
    11,
  ],
  ['whent.limit.alchemy', 'alchemy', {}, { crafts: ['sculpting', 'wood-working'] }, 0],
  ['whent.limit.magic-crafting', 'magic-crafting', { smithing: 9 }, { crafts: ['smithing'] }, 9],
  ['whent.limit.apotropaism', 'apotropaism', {}, {}, 20],
  ['whent.limit.astrology', 'astrology', { astronomy: 19 }, {}, 19],
  ['whent.limit.astrology', 'astrology', { 'basic-math': 10, 'advanced-math': 3 }, {}, 13],
  ['whent.limit.astrology', 'astrology', { 'basic-math': 4, 'advanced-math': 9 }, {}, 8],
  ['whent.limit.conjuration', 'conjuration', { 'circle-lore': 6 }, {}, 6],
  ['whent.limit.conjuration', 'conjuration', { 'symbol-lore': 3, 'warding-lore': 4 }, {}, 7],
  ['whent.limit.conjuration', 'conjuration', { 'circle-lore': 4, 'gating-intra-planar': 2 }, {}, 8],
  ['whent.limit.conjuration', 'conjuration', { 'symbol-lore': 1, 'warding-lore': 0, 'gating-intra-planar': 2 }, {}, 5],
  [
    'whent.limit.conjuration',
    'conjuration',
    { 'circle-lore': 4, 'symbol-lore': 3, 'warding-lore': 4, 'gating-intra-planar': 2, 'gating-inter-planar': 1 },
    {},
    8,
  ],
  ['whent.limit.divination', 'divination', { 'divination-lore': 6 }, {}, 6],
  ['whent.limit.divine', 'divine', {}, {}, 20],
  ['whent.limit.exorcism', 'exorcism', { 'spirit-lore': 4, 'demon-devil-lore': 9 }, { skill: 'spirit-lore' }, 4],
  ['whent.limit.exorcism', 'exorcism', { 'spirit-lore': 4, 'demon-devil-lore': 9 }, {}, 9],
  ['whent.limit.exorcism', 'exorcism', { 'spirit-lore': 8, 'demon-devil-lore': 3 }, {}, 8],
  ['whent.limit.exorcism', 'exorcism', { calligraphy: 2 }, { crafts: ['calligraphy'] }, 2],
  ['whent.limit.fortune-telling', 'fortune-telling', { 'divination-lore-cards': 5, 'divination-lore-bones': 8 }, {}, 8],
  ['whent.limit.fortune-telling', 'fortune-telling', {}, { skill: 'divination-lore-dice' }, 0],
  ['whent.limit.healing', 'healing', { anatomy: 7 }, {}, 14],
  ['whent.limit.healing', 'healing', { 'first-aid': 8 }, {}, 16],
  ['whent.limit.healing', 'healing', noSecondAid, { level: 10 }, 20],
  ['whent.limit.healing', 'healing', noSecondAid, { level: 11 }, 10],
  ['whent.limit.healing', 'healing', { 'second-aid': 2, surgery: 3 }, { level: 13 }, 12],
  ['whent.limit.healing', 'healing', { 'second-aid': 4, surgery: 3 }, { level: 13 }, 16],
  ['whent.limit.healing', 'healing', { 'second-aid': 4, surgery: 3 }, { level: 13, skill: 'surgery' }, 12],
  ['whent.limit.herbalism', 'herbalism', { 'herb-lore': 11 }, {}, 11],
  ['whent.limit.mediumship', 'mediumship', { 'spirit-lore': 4 }, {}, 8],
  ['whent.limit.naturalism', 'naturalism', { 'flora-lore': 3, 'fauna-lore': 6 }, {}, 6],
  ['whent.limit.naturalism', 'naturalism', { 'flora-lore': 3, 'fauna-lore': 6 }, { skill: 'flora-lore' }, 3],
  ['whent.limit.naturalism', 'naturalism', { tracking: 2 }, { skill: 'tracking' }, 2],
  ['whent.limit.naturalism', 'naturalism', { 'weather-watching': 11 }, { level: 6 }, 20],
  ['whent.limit.naturalism', 'naturalism', { 'weather-watching': 11 }, weather(4), 20],
  ['whent.limit.naturalism', 'naturalism', { 'weather-watching': 11 }, weather(6), 5],
  ['whent.limit.naturalism', 'naturalism', { 'weather-watching': 12 }, weather(6), 6],
  ['whent.limit.naturalism', 'naturalism', { 'weather-watching': 0 }, weather(5), 4],
  ['whent.limit.necromancy', 'necromancy', { 'undead-lore': 12, 'spirit-lore': 1, anatomy: 1 }, {}, 12],
  ['whent.limit.necromancy', 'necromancy', { 'spirit-lore': 5 }, { tags: ['spirits'] }, 5],
  ['whent.limit.necromancy', 'necromancy', { anatomy: 3 }, { tags: ['animating'] }, 6],
  ['whent.limit.physician', 'physician', { 'first-aid': 9 }, {}, 9],
  ['whent.limit.physician', 'physician', { anatomy: 8 }, {}, 8],
  ['whent.limit.physician', 'physician', { diagnostics: 1, 'second-aid': 2, surgery: 4 }, {}, 7],
  ['whent.limit.physician', 'physician', { diagnostics: 5 }, { level: 10 }, 20],
  ['whent.limit.physician', 'physician', { diagnostics: 5 }, { level: 11 }, 10],
  ['whent.limit.physician', 'physician', { diagnostics: 6 }, { level: 11 }, 12],
  ['whent.limit.physician', 'physician', { surgery: 1 }, { level: 10, skill: 'surgery' }, 20],
  ['whent.limit.physician', 'physician', { surgery: 1 }, { level: 11, skill: 'surgery' }, 10],
  ['whent.limit.physician', 'physician', { surgery: 7, 'second-aid': 3 }, { level: 11 }, 14],
  ['whent.limit.runist', 'runist', { 'glyph-lore': 6 }, { skill: 'glyph-lore' }, 6],
  ['whent.limit.runist', 'runist', { 'glyph-lore': 6 }, {}, 20],
  ['whent.limit.runist', 'runist', { painting: 4 }, { crafts: ['painting'] }, 4],
  ['whent.limit.sorcery', 'sorcery', { 'demon-devil-lore': 9 }, {}, 9],
  ['whent.limit.sorcery', 'sorcery', { 'plane-lore-nether': 3 }, {}, 6],
  ['whent.limit.spell-songs', 'spell-songs', { singing: 14, 'play-instrument': 0 }, { level: 10 }, 14],
  ['whent.limit.spell-songs', 'spell-songs', { singing: 14, 'play-instrument': 0 }, { level: 11 }, 10],
  ['whent.limit.spell-songs', 'spell-songs', { singing: 14, 'play-instrument': 12 }, { level: 11 }, 12],
  ['whent.limit.spell-songs', 'spell-songs', { singing: 0, 'play-instrument': 27 }, { level: 11 }, 13],
  ['whent.path.common', 'unlife', { 'power-perception': 7 }, {}, 7],
  ['whent.limit.elements', 'elements', { 'plane-lore-water': 6 }, { plane: 'water' }, 6],
  ['whent.limit.elements', 'elements', { 'plane-lore-water': 6, 'plane-lore-fire': 9 }, {}, 9],
  ['whent.limit.infinite', 'infinite', { 'sense-reality': 8 }, {}, 8],
  ['whent.limit.infinite', 'infinite', { 'plane-lore-alternate-primes': 3 }, {}, 3],
  ['whent.limit.life', 'life', { 'cleansing-trance': 8 }, {}, 8],
  ['whent.limit.life', 'life', { 'plane-lore-life': 3 }, {}, 3],
  ['whent.limit.prime', 'prime', { 'plane-lore-prime': 13 }, {}, 13],
  ['whent.limit.prime', 'prime', { 'plane-lore-prime': 9, 'flora-lore': 3 }, { level: 9, skill: 'flora-lore' }, 6],
  ['whent.limit.prime', 'prime', { 'plane-lore-prime': 9, 'flora-lore': 3 }, { level: 10, skill: 'flora-lore' }, 3],
  ['whent.limit.prime', 'prime', { 'weather-watching': 5 }, weather(6), 10],
  ['whent.limit.prime', 'prime', { 'weather-watching': 0 }, weather(4), 20],
  ['whent.limit.prime', 'prime', { 'weather-watching': 0 }, weather(5), 4],
  ['whent.limit.prime', 'prime', { 'weather-watching': 13, 'plane-lore-prime': 9 }, weather(10), 6],
  ['whent.limit.prime', 'prime', { tracking: 4 }, { caps: ['tracking'] }, 8],
  ['whent.limit.divination', 'divination', { dowsing: 4 }, { skill: 'dowsing' }, 4],
  ['whent.limit.unlife', 'unlife', { 'plane-lore-unlife': 11 }, {}, 11],
])('%s: %s with %j, for %j, is cast at level %i', async (rule, art, skills, spell, ecl) => {
  const result = await castWith(art, skills, spell);
  expect([result.status, result.plan.ecl]).toEqual(['done', ecl]);
  expect(result).toCite(rule);
});

test.each([
  ['ag', ['herbalism']],
  ['re', ['alchemy', 'divination', 'magic-crafting', 'runist']],
  ['sd', ['exorcism', 'healing', 'self-control', 'body-control', 'mystic-blade']],
  ['em', ['fortune-telling', 'mediumship', 'mind-control', 'naturalism', 'physician', 'spell-songs']],
  [
    'in',
    [
      'apotropaism',
      'astrology',
      'conjuration',
      'anicca',
      'necromancy',
      'sorcery',
      'elements',
      'infinite',
      'life',
      'prime',
      'unlife',
    ],
  ],
  ['none', ['divine', 'witchcraft']],
])('whent.forming-bonus: the third stat is %s for %j', async (stat, group) => {
  const stats = { me: 70, pr: 75, ag: 80, re: 85, sd: 90, em: 92, in: 98 };
  const third = { ag: 3, re: 4, sd: 7, em: 6, in: 9, none: 0 }[stat];
  const sheet = await sheetOf({ caster: { stats, forming: group.map((art) => ({ art, ranks: 0 })) } });
  for (const art of group) expect(sheet.arts[art].skillBonus, art).toBe(-15 + 1 + 2 + third);
});

test.each([
  [1, 3],
  [10, 30],
  [11, 32],
  [20, 50],
  [21, 51],
  [30, 60],
  [31, 61],
  [32, 61],
  [50, 70],
])('whent.forming-bonus, whent.rounding: %i ranks give %i', async (ranks, bonus) => {
  expect((await sheetOf({ caster: { forming: arts({ apotropaism: ranks }) } })).arts.apotropaism.skillBonus).toBe(
    bonus,
  );
});

test('whent.ecl is the least of the art, the Drawing used and their limits, and its reasons add up to it', async () => {
  const level = async (caster, skills = {}) => (await planOf({ caster, skills })).plan.ecl;
  expect(await level({ forming: arts({ apotropaism: 9 }) })).toBe(9);
  expect(await level({ drawing: { mundane: 8 } })).toBe(8);
  const result = await planOf({ skills: { meditation: 7 } });
  expect([result.plan.ecl, share(result, 'whent.draw.mundane', 'ecl')]).toEqual([7, -13]);
});

test('whent.ecl.threshold is named when it is what holds the level', async () => {
  expect(await castWith('healing', noSecondAid, { level: 11 })).toCite('whent.ecl.threshold');
  expect(await castWith('healing', {}, { level: 11 })).not.toCite('whent.ecl.threshold');
});

test('whent.ecl.limits: ranks above a ceiling give no bonus, and ranks above a cap do', async () => {
  const held = await castWith('elements', { 'plane-lore-water': 6 }, { plane: 'water' });
  expect(share(held, 'whent.ecl.limits')).toBe(18);
  expect(share(await castWith('divination', { 'divination-lore': 6 }), 'whent.forming-bonus')).toBe(50);
});

describe('whent.limit.mysticism', () => {
  const mystic = (art, ranks, skills = {}, spell = {}) =>
    castWith(art, skills, spell, { forming: arts(ranks), drawing: { divine: 20 } });

  test.each([
    ['whent.mysticism.self-control', 'self-control', { 'self-control': 12 }, 12],
    ['whent.mysticism.body-control', 'body-control', { 'self-control': 7, 'body-control': 12 }, 7],
    ['whent.mysticism.mind-control', 'mind-control', { 'self-control': 8, 'mind-control': 12 }, 8],
    ['whent.mysticism.anicca', 'anicca', { 'self-control': 15, 'body-control': 4, 'mind-control': 6, anicca: 12 }, 6],
    ['whent.mysticism.anicca', 'anicca', { 'self-control': 15, 'body-control': 9, 'mind-control': 6, anicca: 12 }, 9],
    ['whent.mysticism.anicca', 'anicca', { 'self-control': 3, 'body-control': 9, anicca: 12 }, 3],
  ])('%s: %s with %j is cast at level %i', async (rule, art, ranks, ecl) => {
    const result = await mystic(art, ranks);
    expect(result.plan.ecl).toBe(ecl);
    expect(result).toCite(rule);
  });

  test.each(['self-control', 'body-control', 'mind-control', 'anicca', 'healing'])(
    'Meditation caps %s even on Divine power',
    async (art) => {
      const ranks = { 'self-control': 20, 'body-control': 20, [art]: 20 };
      expect((await mystic(art, ranks, { meditation: 6 })).plan.ecl).toBe(6);
    },
  );

  test('a spell may add a cap, or need ranks in another discipline', async () => {
    const result = await mystic('self-control', { 'self-control': 20 }, { tumbling: 3 }, { caps: ['tumbling'] });
    expect(result.plan.ecl).toBe(3);
    expect(result).toCite('whent.limit.mysticism');
    const needing = (ranks) =>
      mystic(
        'anicca',
        { 'self-control': 20, 'body-control': ranks, anicca: 9 },
        {},
        { requires: { 'body-control': 10 } },
      );
    expect([(await needing(9)).rule, (await needing(10)).status]).toEqual(['whent.mysticism.anicca', 'done']);
  });

  test("whent.mysticism.variant takes the GM's stat and caps", async () => {
    const variants = [{ name: 'Open Hand', stat: 'ag', caps: ['tumbling'] }];
    const result = await castWith('mystic-open-hand', { tumbling: 7 }, {}, { stats: { ag: 100 } }, {}, { variants });
    expect([result.plan.ecl, share(result, 'whent.forming-bonus')]).toEqual([7, 60]);
    expect(result).toCite('whent.mysticism.variant');
  });
});

test("whent.limit.divine: a religion caps its own art, which forms that religion's spells and the common ones", async () => {
  const religions = [{ name: 'Sun', artCaps: ['singing'] }];
  const priest = (spellArt, art, religion = 'Sun') =>
    castWith(spellArt, { singing: 6 }, {}, { religion, forming: arts({ [art]: 20 }) }, {}, { religions });
  expect((await priest('divine', 'divine')).plan.ecl).toBe(6);
  expect((await priest('divine-sun', 'divine')).plan.ecl).toBe(6);
  expect((await priest('divine', 'divine-sun')).plan.ecl).toBe(6);
  expect((await priest('divine-sun', 'divine', 'Moon')).plan.ecl).toBe(0);
});

test('whent.limit.spell-songs goes by the skill used, and songThreshold moves the high songs', async () => {
  const skills = { singing: 14, 'play-instrument': 6 };
  expect((await castWith('spell-songs', skills, {}, {}, { using: 'Play Instrument' })).plan.ecl).toBe(6);
  const early = (level) => castWith('spell-songs', skills, { level }, {}, {}, { options: { songThreshold: 4 } });
  expect([(await early(4)).plan.ecl, (await early(5)).plan.ecl]).toEqual([14, 7]);
});

test('whent.limit.sorcery and whent.limit.witchcraft have no caps under a pact, and Witchcraft needs one', async () => {
  const ignorant = { 'demon-devil-lore': 0, 'plane-lore-nether': 0, meditation: 0, religion: 0 };
  expect((await castWith('sorcery', ignorant, {}, PACT)).plan.ecl).toBe(20);
  expect((await castWith('witchcraft', ignorant, {}, { ...PACT, drawing: { divine: 9 } })).plan.ecl).toBe(9);
  expect((await castWith('witchcraft', {})).rule).toBe('whent.limit.witchcraft');
});

test('whent.prime.naturalism: the Prime Path forms Naturalism spells at its own skill', async () => {
  const both = { forming: arts({ naturalism: 8, prime: 15 }) };
  const byPath = await castWith('naturalism', {}, {}, both);
  expect(byPath.plan.ecl).toBe(15);
  expect(byPath).toCite('whent.prime.naturalism');
  expect((await castWith('naturalism', {}, {}, both, { source: 'mundane' })).plan.ecl).toBe(8);
  expect((await castWith('naturalism', {}, {}, both, { art: 'naturalism' })).plan.ecl).toBe(8);
  const example = await castWith('naturalism', { 'weather-watching': 5 }, weather(6), {
    forming: arts({ prime: 20 }),
  });
  expect(example.plan.ecl).toBe(10);
});

test('whent.prime.naturalism: a god who will not fuel the Prime Path still fuels Naturalism', async () => {
  const druid = { religion: 'Oak', forming: arts({ naturalism: 8, prime: 15 }) };
  const scene = { religions: [{ name: 'Oak', fuels: ['naturalism'] }] };
  const result = await castWith('naturalism', {}, {}, druid, { source: 'divine' }, scene);
  expect([result.status, result.plan.ecl]).toEqual(['done', 8]);
});

test.each([
  [{ naturalism: 15, prime: 8 }, 'Naturalism'],
  [{ naturalism: 15, prime: 15 }, 'Naturalism'],
  [{ naturalism: 15, prime: 16 }, 'Prime Path'],
])('of the arts %j, a Naturalism spell is formed with %s', async (ranks, art) => {
  const result = await castWith('naturalism', {}, {}, { forming: arts(ranks) }, { source: 'arcane' });
  expect(Object.keys(reasonsOf(result, 'ecl'))[0]).toBe(`Ranks in ${art}`);
});

test.each([
  [{}, 'Prime Path', 15],
  [{ learnedUnder: { Charm: 'life' } }, 'Prime Path', 15],
  [{ forming: [] }, 'Path of the Elements', 0],
])('whent.path.unfocused: with %j the spell is formed by the %s, at level %i', async (caster, path, ecl) => {
  const result = await castWith('unfocused', {}, {}, { forming: arts({ life: 8, prime: 15 }), ...caster });
  expect([reasonsOf(result, 'ecl')[`Ranks in ${path}`], result.plan.ecl]).toEqual([ecl, ecl]);
});

test('a common Divine spell is formed by no art but a Divine one', async () => {
  expect((await castWith('divine', {}, {}, { forming: arts({ healing: 20, 'divine-sun': 4 }) })).plan.ecl).toBe(4);
});

describe('the reasons for a casting level', () => {
  test('name what holds it, and how high each other limit would allow', async () => {
    const result = await castWith(
      'healing',
      { anatomy: 7, 'first-aid': 7, surgery: 4, 'second-aid': 0 },
      { level: 11 },
    );
    expect(result.amounts.find(({ id }) => id === 'ecl').reasons.map(({ label, value }) => [label, value])).toEqual([
      ['Ranks in Healing', 20],
      ['Up to 20 by Mundane Drawing', 0],
      ['Up to 20 by Meditation', 0],
      ['Held to 14 by 2 × Anatomy', -6],
      ['Up to 14 by 2 × First Aid', 0],
      ['Up to 16 by 4 × (Second Aid or Surgery), above level 10', 0],
    ]);
  });

  const MUSIC = '(Singing and Play Instrument) or ½ × Singing or ½ × Play Instrument, above level 10';

  test.each([
    ['astrology', {}, 'Up to 40 by Basic Math + Advanced Math'],
    ['alchemy', { crafts: ['anatomy'] }, 'Up to 20 by Anatomy'],
    ['alchemy', { crafts: ['anatomy', 'surgery'] }, 'Up to 39 by Anatomy + Surgery − 1'],
    ['conjuration', {}, 'Up to 20 by Circle Lore + 2 × (Intra-Planar Gating + Inter-Planar Gating)'],
    ['spell-songs', { level: 11 }, `Up to 20 by ${MUSIC}`],
    ['unlife', {}, 'Up to 20 by the best Plane Lore + In bonus'],
    ['prime', { level: 21 }, 'Up to 20 by Flora Lore or Fauna Lore'],
    ['prime', { level: 20 }, 'Up to 40 by 2 × (Flora Lore or Fauna Lore)'],
  ])('of %s, for %j, include "%s"', async (art, spell, label) => {
    const drawing = art === 'unlife' || art === 'prime' ? { arcane: 20 } : { mundane: 20 };
    expect(Object.keys(reasonsOf(await castWith(art, {}, spell, { drawing }), 'ecl'))).toContain(label);
  });

  test('leave out a gate, which bears only on learning', async () => {
    expect(Object.keys(reasonsOf(await castWith('herbalism', {}), 'ecl')).slice(3)).toEqual(['Up to 20 by Herb Lore']);
  });
});
