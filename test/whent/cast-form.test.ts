import { describe, expect, test } from 'vitest';
import { choicesOf } from '../support/reading.ts';
import { ARCANE, arts, EVERY_SOURCE, table } from './support.ts';

const GEAR = ['fetish', 'hands', 'voice', 'helmet', 'armourType', 'livingPounds', 'organicPounds', 'inorganicPounds'];
const FOLDED = [...GEAR, 'fetishModifier', 'snap', 'forceManeuver', 'purePurpose'];
const USUAL = ['caster', 'spell', 'targets', 'preparation', ...FOLDED];

const formOf = async (setup, fields = {}) => (await table(setup)).form('cast', fields);
const inView = (form) => Object.keys(form).filter((name) => !form[name].advanced);

test('a plain spell asks for targets and preparation, and folds the rest away', async () => {
  const form = await formOf({});
  expect(Object.keys(form).sort()).toEqual(USUAL.toSorted());
  expect(inView(form)).toEqual(['caster', 'spell', 'targets', 'preparation']);
});

test.each([
  [{ type: 'F' }, ['willing', 'resistanceModifier']],
  [{ type: 'DE' }, ['material', 'materialYards']],
  [{ type: 'BE' }, ['material', 'materialYards']],
  [{ tags: ['wall'] }, ['material', 'materialYards']],
  [{ tags: ['material'] }, ['material', 'materialYards']],
  [{ tags: ['energy'] }, []],
  [{ art: 'conjuration' }, ['origin', 'originModifier']],
  [{ art: 'fortune-telling' }, ['device']],
  [{ art: 'exorcism' }, ['using']],
  [{ art: 'exorcism', skill: 'spirit-lore' }, []],
])('a spell with %j adds %j under the further options', async (spell, added) => {
  const form = await formOf({ spell });
  expect(Object.keys(form).filter((name) => !USUAL.includes(name))).toEqual(added);
  expect(inView(form).filter((name) => name !== 'material')).toEqual(['caster', 'spell', 'targets', 'preparation']);
});

test.each([
  [{ instantaneous: true }, ['preparation', 'snap']],
  [{ selfOnly: true }, ['targets']],
])('a spell with %j has no use for %j', async (spell, dropped) => {
  const form = await formOf({ spell });
  expect(USUAL.filter((name) => !form[name])).toEqual(dropped);
});

test('a spell bound to a name asks whether it is known, and takes it that it is', async () => {
  const form = await formOf({ spell: { tags: ['true-name'] } });
  expect([inView(form).at(-1), form.trueName.default]).toEqual(['trueName', true]);
});

test('the spells offered are the Known ones, and any that is recalled or ready from a tome', async () => {
  const spells = ['Dowse', 'Snuff', 'Ward'].map((name) => ({ name, art: 'apotropaism', level: 1 }));
  const t = await table({ spells, caster: { recallable: ['Dowse', 'Snuff'] } });
  const offered = () => choicesOf(t.form('cast').spell).sort();
  expect(offered()).toEqual(['Charm']);
  t.do('study-tome', { spell: 'Ward' });
  t.pass({ hours: 8 });
  t.do('recall', { spell: 'Dowse', rolled: [100] });
  expect(offered()).toEqual(['Charm', 'Dowse', 'Ward']);
});

test.each([
  ['apotropaism', ['mundane', 'divine', 'arcane']],
  ['elements', ['divine', 'arcane']],
  ['divine', undefined],
])('the sources offered for %s are %j', async (art, sources) => {
  const { source } = await formOf({ ...EVERY_SOURCE, spell: { art } });
  expect(source && choicesOf(source)).toEqual(sources);
});

test('a caster with two arts for a spell picks between them, and between the sources of either', async () => {
  const caster = { ...EVERY_SOURCE.caster, forming: arts({ naturalism: 8, prime: 15 }) };
  const form = await formOf({ ...EVERY_SOURCE, caster, spell: { art: 'naturalism' } });
  expect(form.art).toMatchObject({
    advanced: true,
    choices: [
      { value: 'naturalism', label: 'Naturalism' },
      { value: 'prime', label: 'Prime Path' },
    ],
  });
  expect(choicesOf(form.source)).toEqual(['mundane', 'divine', 'arcane']);
  expect(choicesOf(form.using)).toEqual(['flora-lore', 'fauna-lore']);
});

test.each([[{ naturalism: 8 }], [{ prime: 8 }], [{}]])('a caster with the arts %j has none to pick', async (ranks) => {
  expect((await formOf({ spell: { art: 'naturalism' }, caster: { forming: arts(ranks) } })).art).toBeUndefined();
});

test.each([
  ['exorcism', {}, ['demon-devil-lore', 'spirit-lore']],
  ['healing', {}, ['second-aid', 'surgery']],
  ['physician', {}, ['second-aid', 'surgery']],
  ['prime', {}, ['flora-lore', 'fauna-lore']],
  ['runist', {}, ['rune-lore', 'symbol-lore', 'warding-lore', 'glyph-lore', 'circle-lore']],
  ['spell-songs', {}, ['singing', 'play-instrument']],
  [
    'fortune-telling',
    { 'divination-lore': 3, 'divination-lore-dice': 1, 'divination-lore-bones': 2 },
    ['divination-lore-dice', 'divination-lore-bones'],
  ],
  ['elements', { 'plane-lore-air': 1, 'plane-lore-fire': 1 }, undefined],
])('a caster of %s with %j may use %j', async (art, skills, fitting) => {
  const { using } = await formOf({ ...ARCANE, spell: { art }, skills });
  expect(using && choicesOf(using)).toEqual(fitting);
});

test("a granted variation is offered for its own spell, and for no other's", async () => {
  const variations = [
    { spell: 'charm', variation: 'Louder' },
    { spell: 'Dowse', variation: 'Deeper' },
  ];
  const { variation } = await formOf({ caster: { variations } });
  expect([variation.choices, variation.advanced]).toEqual([[{ value: 'Louder', label: 'Louder' }], undefined]);
  expect((await formOf({ caster: { variations: variations.slice(1) } })).variation).toBeUndefined();
});

test.each([
  [{ level: 14 }, 0],
  [{ level: 15 }, 1],
  [{ level: 18 }, 2],
  [{ level: 21 }, 2],
  [{ art: 'conjuration', level: 5 }, 10],
])('preparation for %j at casting level 20 starts at %i rounds', async (spell, rounds) => {
  const skills = { 'circle-lore': 20, 'symbol-lore': 20 };
  expect((await formOf({ spell, skills })).preparation.default).toBe(rounds);
});

test("a conjuration starts from the spell's own plane, or else from the Prime", async () => {
  const origin = async (plane) => (await formOf({ spell: { art: 'conjuration', plane } })).origin.default;
  expect([await origin('fire'), await origin(undefined)]).toEqual(['fire', 'prime']);
});

test('what is worn and held starts from the sheet, and is in plain view when it is being set', async () => {
  const gear = {
    fetish: false,
    hands: 2,
    voice: 'shout',
    helmet: 'metal',
    armourType: 9,
    livingPounds: 1,
    organicPounds: 2.5,
    inorganicPounds: 3,
  };
  const t = await table({ caster: { gear } });
  for (const form of [t.form('cast'), t.form('equip')]) {
    expect(Object.fromEntries(GEAR.map((name) => [name, form[name].default]))).toEqual(gear);
  }
  expect(inView(t.form('equip'))).toEqual(['caster', ...GEAR]);
});

test.each([{ hands: 3 }, { armourType: 0 }, { armourType: 21 }, { fetishModifier: -501 }, { preparation: -1 }])(
  '%j is bad input',
  async (fields) => {
    const t = await table();
    expect(() => t.plan('cast', fields)).toThrow(/too (high|low)/);
  },
);

describe('the odds side by side', () => {
  const compared = async (setup) => {
    const { comparisons } = (await table(setup)).odds('cast', { compare: true });
    return Object.fromEntries(comparisons.map(({ field, candidates }) => [field, candidates]));
  };

  test('each source that could fuel the spell has its chance', async () => {
    const { source } = await compared(EVERY_SOURCE);
    expect(source.map(({ value, chances }) => [value, chances[0].fraction])).toEqual([
      ['mundane', '49/50'],
      ['divine', '49/50'],
      ['arcane', '24/25'],
    ]);
  });

  test.each([{ instantaneous: true }, { art: 'conjuration' }])('%j has no preparation to weigh', async (spell) => {
    expect(await compared({ spell })).toEqual({});
  });
});
