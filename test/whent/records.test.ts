import { describe, expect, test } from 'vitest';
import { Campaign } from '../../src/campaign/campaign.ts';
import { MemoryStore } from '../../src/campaign/memory-store.ts';
import { sampleCampaign } from '../../src/campaign/scenes/run.ts';
import { ART_IDS, idOf, nameOf } from '../../src/rulesets/whent/ids.ts';
import whent from '../../src/rulesets/whent/index.ts';
import { RELIGIONS, VARIANTS } from '../../src/rulesets/whent/records/setting.ts';
import { SPELL_TYPES, TAGS } from '../../src/rulesets/whent/records/spell.ts';
import { NAMED_SKILLS } from '../../src/rulesets/whent/skills.ts';
import { gameOf } from '../support/play.ts';
import { formOf, viewOf } from './reading.ts';
import { sheetOf, table } from './support.ts';

const pack = whent.pack.map((spell) => whent.spells.schema.parse(spell));

test('the pack has two patterns for every art, and uses every type, tag and kind of limit', () => {
  for (const art of [...ART_IDS, 'unfocused'])
    expect(pack.filter((spell) => spell.art === art).length, art).toBeGreaterThan(1);
  expect(new Set(pack.flatMap(({ tags }) => tags))).toEqual(new Set(TAGS));
  expect(new Set(pack.map(({ type }) => type))).toEqual(new Set(SPELL_TYPES));
  for (const key of ['skill', 'plane', 'crafts', 'caps', 'requires', 'series', 'arcanistBonus']) {
    expect(
      whent.pack.some((spell) => key in spell),
      key,
    ).toBe(true);
  }
  expect(pack.flatMap((spell) => whent.importing.spellWarnings(spell))).toEqual([]);
});

test('in the sample every step was played, every Known spell can be cast, and every shortcut is understood', () => {
  const data = sampleCampaign(whent, 1);
  const game = gameOf(new Campaign(whent, new MemoryStore(data)));
  expect(data.entries).toHaveLength(whent.sample.steps.length);
  for (const { name, spells } of game.world.all(whent.casters)) {
    for (const spell of spells) expect(game.plan('cast', { caster: name, spell }).refusals, spell).toEqual([]);
    const parts = game.view(name).sections.flatMap((section) => [section, ...(section.items ?? section.rows ?? [])]);
    for (const { action, input } of parts.flatMap(({ shortcuts = [] }) => shortcuts)) {
      expect(Object.keys(whent.action(action).fields)).toEqual(expect.arrayContaining(Object.keys(input)));
    }
  }
});

test('names are read as people write them', async () => {
  const caster = {
    race: 'Half-Elves',
    casterType: 'SEMI',
    talents: ['Archmage Abilities'],
    forming: [{ art: 'Path of the Elements' }, { art: 'The Infinite Path' }, { art: 'Spell Songs' }],
    skills: {
      'Planer Lore – Fire': 3,
      'Demon/Devil Lore': 2,
      'Divination Lore (General)': 1,
      'Gating, Intra-Planer': 4,
    },
  };
  const sheet = await sheetOf({ caster, spell: { type: ' de ', tags: ['True Name'] } });
  expect([sheet.casterType, sheet.arcanist, Object.keys(sheet.arts)]).toEqual([
    'semi',
    true,
    ['elements', 'infinite', 'spell-songs'],
  ]);
  expect(sheet.skills).toEqual({
    'plane-lore-fire': 3,
    'demon-devil-lore': 2,
    'divination-lore': 1,
    'gating-intra-planar': 4,
  });
});

test.each([
  [{ spell: { art: 'healng' } }, 'Did you mean "healing"?'],
  [{ caster: { forming: [{ art: 'healing' }, { art: 'Healing' }] } }, 'An art is listed twice.'],
  [{ caster: { skillCosts: { anatomy: '2-5' } } }, 'Write a cost like'],
  [{ religions: [{ name: 'Sun', skill: 'Divine Drawing' }] }, 'its own limit'],
  [{ skills: { healing: 5 } }, 'belongs under "forming"'],
  [{ skills: { 'arcane-drawing': 5 } }, 'skills.arcane-drawing: This belongs under "drawing"'],
  [{ caster: { forming: [{ art: 'unfocused' }] } }, 'no art called "unfocused"'],
  [{ spell: { type: 7 } }, '7 is not allowed'],
  [{ tables: { otherFailure: [{ text: 'Oops', stun: 'a while' }] } }, 'Write a span like'],
])('%j is bad input', async (setup, message) => {
  await expect(table(setup)).rejects.toThrow(message);
});

test('a replaced failure table is rolled on', async () => {
  const t = await table({ tables: { otherFailure: [{ text: 'Hiccups.', power: 'Double', ban: '2 days' }] } });
  expect([t.do('cast', { rolled: [1, 10] }).sheets.Ada.spent.mundane, t.left('Unable to cast')]).toEqual([10, 172_800]);
});

test('the sheet lists patterns by tier, with their casting levels and what can be done with each', async () => {
  const caster = {
    spells: ['Charm', 'Lost Song'],
    recallable: ['Iron on the Lintel'],
    studiable: ['Salt over the Shoulder'],
    spent: { mundane: 34 },
  };
  const view = (await table({ caster, skills: { meditation: 4 } })).game.view('Ada');
  const [known, recallable, studiable] = view.sections.slice(2, 5);
  expect(known).toMatchObject({
    capacity: { used: 2, max: 4 },
    items: [
      { detail: 'Apotropaism 5, cast at level 4', tags: ['5 PP', 'over-cast by 1'], shortcuts: [{ action: 'cast' }] },
      { label: 'Lost Song', tone: 'warning' },
    ],
  });
  expect([recallable, studiable].map(({ items }) => items[0].shortcuts.map(({ action }) => action))).toEqual([
    ['recall', 'promote'],
    ['study'],
  ]);
  expect([view.meters[0], view.badges]).toMatchObject([{ value: 98, max: 132 }, [{ label: 'Drained' }]]);
});

test('every name that a sheet prints reads back as the same id', () => {
  const ids = [...ART_IDS, ...NAMED_SKILLS, 'divine-drawing', 'divine-sun', 'mystic-open-hand'];
  expect(ids.map((id) => idOf(nameOf(id)))).toEqual(ids);
});

describe('a sheet as people write it', () => {
  test.each([
    ['Dwarf', 24],
    ['Half Elf', 71],
    ['wood elf', 59],
    ['High Man', 74],
    ['halfling', 8],
    ['half-orc', 62],
    ['Gray Elf', 61],
  ])('a race in the singular: %s has %i points for 10 ranks', async (race, max) => {
    expect((await sheetOf({ caster: { race, drawing: { mundane: 10 } } })).powerPoints.max).toBe(max);
  });

  test.each([
    ['human', 'Common Men'],
    ['Humans', 'Common Men'],
    ['Manx Man', 'Manx Men'],
    ['Orcish Half-Elf', 'Orcish Half-Elves'],
    ['Dwarf', 'Dwarf'],
    ['humanoid', 'humanoid'],
    ['subhuman', 'subhuman'],
  ])("%s is of the race %s, the campaign's own races coming first", async (race, name) => {
    const own = ['Manx Men', 'Orcish Half-Elves', 'Dwarf'];
    const races = own.map((each) => ({ name: each, mundane: [1, 1, 1, 1], essence: [1, 1, 1, 1] }));
    expect((await viewOf({ caster: { race }, races })).subtitle.split(', ').at(-1)).toBe(name);
  });

  test('Plane Lore with no plane named carries Arcane Drawing (whent.draw.arcane)', async () => {
    const caster = { talents: ['archmage-ability'], drawing: { arcane: 20 } };
    expect((await sheetOf({ caster, skills: { 'plane-lore': 10 } })).powerPoints.max).toBe(62);
  });
});

test('a faith and an order that are given only a name have the usual terms', async () => {
  const { world } = (await table({ religions: [{ name: 'Sun' }], variants: [{ name: 'Oar' }] })).game;
  expect([world.get(RELIGIONS, 'Sun'), world.get(VARIANTS, 'Oar')]).toMatchObject([
    { ceiling: true, planes: [], strictures: [], toleratesOtherDrawing: false, woundTransfer: false, rituals: false },
    { stat: 'sd', casterTypes: ['semi'] },
  ]);
});

describe('the form for a caster', () => {
  const fields = async () => formOf(await table(), 'add-caster', {}).data.schema.properties;

  test('leaves out what the rules keep track of', async () => {
    const managed = Object.entries(await fields()).filter(([, schema]) => schema.managed);
    expect(managed.map(([name]) => name)).toEqual(
      expect.arrayContaining(['activeSeconds', 'boughtThisLevel', 'partPaid']),
    );
  });

  test('suggests races, talents, arts, skills and planes', async () => {
    const { race, talents, forming, skills, everymanPlane } = await fields();
    const parts = [race, talents.items, forming.items.properties.art, skills.propertyNames, everymanPlane];
    const expected = ['wood-elves', 'telepathy', 'healing', 'meditation', 'fire'];
    expect(parts.map(({ examples }) => examples)).toEqual(expected.map((one) => expect.arrayContaining([one])));
  });
});
