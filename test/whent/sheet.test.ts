import { describe, expect, test } from 'vitest';
import { itemised, stating } from '../support/reading.ts';
import { buttonsOf, cellOf, sectionIn, sectionOf, valuesIn, viewOf } from './reading.ts';
import { ARCHMAGE, arts, PACT, table } from './support.ts';

const ADA = { caster: 'Ada' };
const labelsOf = (items) => items.map(({ label }) => label);

test.each([
  [{}, 'Pure caster (Apotropaism), level 1, Common Men'],
  [{ casterType: 'arms', level: 7, race: 'dwarf' }, 'Arms user (Apotropaism), level 7, Dwarves'],
  [{ casterType: 'hybrid', forming: arts({ healing: 0, runist: 1 }) }, 'Hybrid caster (Runist), level 1, Common Men'],
  [{ casterType: 'semi', forming: arts({ healing: 0 }) }, 'Semi caster, level 1, Common Men'],
  [{ profession: 'Skald', race: 'Toth' }, 'Skald, level 1, Toth'],
])('a caster with %j is introduced as "%s"', async (caster, subtitle) => {
  expect((await viewOf({ caster })).subtitle).toBe(subtitle);
});

test('a plain caster has no sections for rituals or for empty tiers of memory', async () => {
  expect((await viewOf()).sections.map(({ title }) => title)).toEqual([
    'Casting levels',
    'Cheapest ways up',
    'Known patterns',
    'Power',
    'Gear, faith and talents',
    'Forming slots',
    'Skill ranks',
    'Stats',
  ]);
});

describe('meters', () => {
  test('power is always shown, with the reasons of the largest pool', async () => {
    const { meters } = await viewOf({ caster: { spent: { mundane: 2 } } });
    expect(meters).toMatchObject([{ label: 'Power points', value: 130, max: 132 }]);
    expect(meters[0].reasons.map(({ value }) => value)).toEqual([70 + 60, 2]);
  });

  test.each([
    [{ hits: 40 }, { label: 'Hits taken', value: 0, max: 40, burden: true, path: 'hitsTaken' }],
    [
      { hits: 40, hitsTaken: 9 },
      { value: 9, max: 40 },
    ],
    [{ hitsTaken: 9 }, { label: 'Hits taken', value: 9, max: 9 }],
    [{ corruption: 1 }, { label: 'Corruption', value: 1, max: 100, burden: true, path: 'corruption' }],
    [{ developmentPoints: 0 }, { label: 'Development points', value: 0, max: 50, path: 'developmentPoints' }],
    [{ developmentPoints: 80 }, { value: 80, max: 80 }],
  ])('%j adds a meter', async (caster, meter) => {
    expect((await viewOf({ caster })).meters.slice(1)).toMatchObject([meter]);
  });
});

describe('badges', () => {
  test.each([
    [{}, []],
    [{ spent: { mundane: 33 } }, []],
    [{ spent: { mundane: 34 } }, [{ label: 'Drained', tone: 'warning' }]],
    [{ owedPoints: 1 }, [{ label: 'Owes 1 DP', rule: 'whent.tome-learning' }]],
    [{ race: 'Toth' }, [{ label: 'Unknown race: Toth', tone: 'warning' }]],
    [{ hits: 10, hitsTaken: 9 }, []],
    [{ hits: 10, hitsTaken: 10 }, [{ label: 'Down', tone: 'bad' }]],
  ])('%j gives %j', async (caster, badges) => {
    expect((await viewOf({ caster })).badges).toMatchObject(badges);
  });

  test('only the effects that stop a caster are badges', async () => {
    const failure = { text: 'Ouch.', stun: '2 rounds', ban: '1 day', lasting: 'Hiccups' };
    const t = await table({ tables: { otherFailure: [failure] } });
    t.do('cast', { rolled: [1, 10] });
    expect(t.effects()).toContain('Hiccups');
    expect(t.game.view('Ada').badges).toMatchObject([
      { label: 'Stunned', rule: 'whent.base.failure', tone: 'bad' },
      { label: 'Unable to cast', rule: 'whent.base.failure', tone: 'bad' },
    ]);
  });
});

describe('power', () => {
  // Ten ranks of Divine Drawing give 60 points, and twenty of Mundane 132.
  const priest = (caster = {}, religion = 10) => ({
    caster: { religion: 'Sun', drawing: { mundane: 20, divine: 10 }, ...caster },
    skills: { religion },
  });

  test('each source that is drawn on has a row of ranks, points used and points left', async () => {
    const power = await sectionOf('Power', priest({ spent: { mundane: 100, divine: 5 } }));
    expect(valuesIn(power)).toEqual([
      ['Mundane', 20, 100, 27],
      ['Divine', 10, 5, 27],
    ]);
    expect(power.rows[1].cells).toMatchObject([
      { rule: 'whent.draw.divine' },
      { path: 'drawing.divine' },
      { path: 'spent.divine' },
      { base: 60 },
    ]);
    expect(power.note).toEqual(stating(1, 'rest', 66, '3 hours', 'sleep'));
  });

  test('the reasons for a pool take off what is gone, if any is', async () => {
    const reasons = async (spent) =>
      itemised(cellOf((await sectionOf('Power', { caster: { spent } })).rows[0], 'Can draw')).map(([, by]) => by);
    expect([await reasons({}), await reasons({ mundane: 7 })]).toEqual([
      [130, 2],
      [130, 2, -7],
    ]);
  });

  test('ranks above a ceiling are marked', async () => {
    const ranks = async (religion) => cellOf((await sectionOf('Power', priest({}, religion))).rows[1], 'Ranks');
    expect(await ranks(9)).toMatchObject({ value: 10, note: expect.stringContaining('Only 9 count'), tone: 'warning' });
    expect(await ranks(10)).toMatchObject({ note: undefined, tone: undefined });
  });

  test('with several sources, any but the chosen one can be put first in line', async () => {
    const buttons = async (setup) => (await sectionOf('Power', setup)).rows.map(buttonsOf);
    expect(await buttons({})).toEqual([[]]);
    expect(await buttons(priest({ recoverFirst: 'mundane' }))).toEqual([
      [],
      [['recover-first', { ...ADA, source: 'divine' }]],
    ]);
  });

  test('a caster who draws nothing is told so', async () => {
    expect(await sectionOf('Power', { caster: { drawing: {} } })).toMatchObject({ rows: [], note: 'No Drawing yet.' });
  });
});

describe('gear, faith and talents', () => {
  const religions = [{ name: 'Sun', strictures: ['Greet the dawn.', 'Tell no lie.'] }];
  const about = async (caster) => (await sectionOf('Gear, faith and talents', { caster, religions })).items;

  test('a caster with no god and no talents has only gear, which can be changed', async () => {
    const items = await about({ piety: 5 });
    expect(items).toMatchObject([{ label: 'Usually casts with', detail: 'a fetish, 1 free hand, a whisper' }]);
    expect(buttonsOf(items[0])).toEqual([['equip', ADA]]);
  });

  test.each([
    [
      { religion: 'Sun', piety: 12 },
      [{ label: 'Sun', detail: 'Greet the dawn. Tell no lie.' }, { label: 'Piety +12' }],
    ],
    [{ religion: 'Moon', piety: -3 }, [{ label: 'Moon', detail: undefined }, { label: 'Piety −3' }]],
    [
      { pact: { patron: 'Old Soot', terms: 'A soul a year.' } },
      [{ label: 'Pact with Old Soot', detail: 'A soul a year.' }, { label: 'Piety +0' }],
    ],
  ])('the faith of %j', async (caster, items) => {
    expect((await about(caster)).slice(1)).toMatchObject(items);
  });

  test.each([
    [{ favour: { multiplier: 2 } }, { label: 'Favoured', detail: 'Power ×2, +0 to cast' }],
    [{ favour: { castingBonus: 5 } }, { label: 'Favoured', detail: 'Power ×1, +5 to cast' }],
    [{ variations: [{ spell: 'Charm', variation: 'Wider' }] }, { label: 'Charm', detail: 'Wider' }],
  ])('the gift of %j follows piety', async (gift, item) => {
    expect((await about({ ...PACT, ...gift })).slice(3)).toMatchObject([item]);
  });

  test('Archmage Ability is listed once, whether bought or inborn, before other talents', async () => {
    const talents = async (caster) => labelsOf((await about(caster)).slice(1));
    expect(await talents({ talents: ['telepathy', 'archmage-ability'] })).toEqual(['Archmage Ability', 'Telepathy']);
    expect(await talents({ race: 'high-elves' })).toEqual(['Archmage Ability']);
  });

  test.each([
    [{}, [], true],
    [{ everymanPlane: 'fire' }, ['Fire lore is Everyman'], true],
    [{ everymanPlane: 'life' }, ['Life lore is Everyman'], true],
    [{ specialistPlane: 'air' }, ['specialist in Air'], true],
    [{ everymanPlane: 'fire', specialistPlane: 'air' }, ['Fire lore is Everyman', 'specialist in Air'], false],
  ])('an arcanist with %j is tagged %j, and has planes to choose: %s', async (planes, tags, open) => {
    const [, item] = await about({ ...ARCHMAGE, ...planes });
    expect([item.tags, buttonsOf(item)]).toEqual([tags, open ? [['choose-planes', ADA]] : []]);
  });
});

test('skills are listed by name, with half ranks, and without the ritual skills', async () => {
  const skills = { 'power-perception': 1.5, anatomy: 3, 'elemental-fire': 2, singing: 1, 'first-aid': 4 };
  const section = await sectionOf('Skill ranks', { skills });
  expect(section.stats).toEqual([
    { label: 'Anatomy', value: 3, path: 'skills.anatomy' },
    { label: 'First Aid', value: 4, path: 'skills.first-aid' },
    { label: 'Meditation', value: 20, path: 'skills.meditation' },
    { label: 'Power Perception', value: 1.5, path: 'skills.power-perception' },
    { label: 'Singing', value: 1, path: 'skills.singing' },
  ]);
  expect(buttonsOf(section)).toEqual([['develop', ADA]]);
});

test("each of the ten stats is shown with its bonus, the race's share included", async () => {
  const { stats } = sectionIn(await viewOf({ caster: { stats: { ag: 10, sd: 90 } } }), 'Stats');
  expect(labelsOf(stats)).toEqual(['Ag', 'Co', 'Me', 'Re', 'SD', 'Em', 'In', 'Pr', 'Qu', 'St']);
  expect([stats[0], stats[4]]).toMatchObject([
    { value: 10, note: 'Bonus −5', path: 'stats.ag' },
    { value: 90, note: 'Bonus +7', path: 'stats.sd' },
  ]);
});

describe("a figure's sheet", () => {
  const figure = async (fields) => (await table({ figures: [{ name: 'Imp', ...fields }] })).game.view('Imp');

  test('has its level, and a resistance bonus for each realm', async () => {
    const view = await figure({ level: 3, resistance: { essence: 15, arcane: -5 } });
    expect(view).toMatchObject({
      subtitle: 'Level 3',
      meters: [],
      badges: [],
      sections: [{ title: 'Resistance' }, { title: 'Defence' }],
    });
    expect(view.sections[0].stats).toEqual([
      { label: 'Channeling', value: '+0', path: 'resistance.channeling' },
      { label: 'Essence', value: '+15', path: 'resistance.essence' },
      { label: 'Mentalism', value: '+0', path: 'resistance.mentalism' },
      { label: 'Arcane', value: '−5', path: 'resistance.arcane' },
    ]);
  });

  test('says if it is a telepath, hurt or down', async () => {
    expect(await figure({ telepath: true, hits: 8, hitsTaken: 8 })).toMatchObject({
      subtitle: 'Level 1, telepath',
      meters: [{ value: 8, max: 8 }],
      badges: [{ label: 'Down' }],
    });
  });
});

describe("a spell's card", () => {
  async function card(spell) {
    const { world } = (await table({ spell })).game;
    return world.ruleSet.viewSpell(world.get(world.ruleSet.spells, 'Charm'), world);
  }
  const factsOf = ({ facts }) => facts.map(({ label, value }) => [label, value]);

  test('has its art, its price and only the facts that it was given', async () => {
    const plain = await card({});
    expect([plain.group, plain.brief, (await card({ free: true })).brief]).toEqual([
      'Apotropaism',
      '5 PP',
      'Level 5, free',
    ]);
    expect(factsOf(plain)).toEqual([
      ['Level', 5],
      ['Type', 'Utility'],
    ]);
  });

  test.each([
    [{ range: 'touch' }, 'Range', 'touch'],
    [{ area: 10 }, 'Area', '10'],
    [{ duration: '1 min/lvl' }, 'Duration', '1 min/lvl'],
    [{ series: 'Ward' }, 'Series', 'Ward'],
    [{ plane: 'alternate-primes' }, 'Plane', 'Alternate Primes'],
    [{ skill: 'rune-lore', crafts: ['painting'], caps: ['anatomy'] }, 'Limited by', 'Rune Lore, Painting, Anatomy'],
    [{ requires: { 'first-aid': 2, anatomy: 1 } }, 'Needs', 'First Aid 2, Anatomy 1'],
    [{ heals: '2d10' }, 'Does', expect.stringContaining('2d10')],
    [{ instantaneous: true, tags: ['wall'] }, 'Traits', 'Instantaneous, Wall'],
    [{ selfOnly: true }, 'Traits', 'Self Only'],
    [{ art: 'healing' }, 'Traits', 'Self Only'],
    [{ art: 'healing', selfOnly: false, tags: ['no-fetish'] }, 'Traits', 'No Fetish'],
  ])('%j adds %s: %s', async (spell, label, value) => {
    expect(factsOf(await card(spell)).slice(2)).toEqual([[label, value]]);
  });

  test('warns of a duration that the clock cannot track', async () => {
    const tone = async (duration) => (await card({ duration })).facts[2].tone;
    expect([await tone('a good while'), await tone('1 hour')]).toEqual(['warning', undefined]);
  });
});
