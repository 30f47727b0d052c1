// No field of any action is accepted and then ignored.
import { expect, test } from 'vitest';
import whent from '../../src/rulesets/whent/index.ts';
import { ARCHMAGE, arts, PACT, table } from './support.ts';

const RITUAL_SKILLS = `mind-internal body-external soul-internal gating-intra-planar gating-inter-planar
  creations-inorganic imbuing-fetishes`.split(/\s+/);
const RANKS = [...RITUAL_SKILLS, 'artifact-lore', 'plane-lore-fire', 'plane-lore-prime', 'flora-lore', 'stone-carving'];
const wand = (name) => ({ name, spell: 'Salt over the Shoulder', level: 3 });
const ADA = {
  ...ARCHMAGE,
  level: 2,
  developmentPoints: 20,
  religion: 'Sun',
  talents: ['archmage-ability', 'wound-transfer'],
  drawing: { mundane: 20, arcane: 10 },
  forming: arts({ apotropaism: 20, naturalism: 9, prime: 5, elements: 5, divination: 5 }),
  spells: ['Charm', 'Ask the Crow'],
  recallable: ['Dowse', 'Plain Reading'],
  studiable: ['Iron on the Lintel', 'What the Room Saw'],
  variations: [{ spell: 'Charm', variation: 'Longer', changes: { duration: '1 hour' } }],
  items: [wand('Wand'), wand('Rod')],
};
const SKILLS = { ...Object.fromEntries(RANKS.map((skill) => [skill, 10])), 'divination-lore': 5 };
const WORLD = {
  religions: [{ name: 'Sun' }, { name: 'Moon' }, { name: 'Star' }],
  professions: [{ name: 'Skald', casterType: 'semi' }],
  casters: [{ name: 'Bo', items: [wand('Wand')] }],
  figures: [{ name: 'Ogre', hitsTaken: 30 }],
};

const ENGINE_ACTIONS = ['switch-project', 'drop-project', 'end-effect'];
const GEAR = { fetish: false, hands: 0, voice: 'none', helmet: 'metal', armourType: 20 };
const LOAD = { livingPounds: 99, organicPounds: 99, inorganicPounds: 99 };
const RITE = { limiter: 'rune-lore', influences: 0, rushed: true };
const MAKING = { craft: 'stone-carving' };
const DEVISING = { data: { name: 'New', art: 'alchemy', level: 3 }, skills: ['mind-internal'] };
const ALWAYS_BACKFIRES = {
  staticManeuver: [{ result: 'absoluteFailure' }],
  forceFailure: [{ text: 'Oops.' }],
  elementalFailure: [{ text: 'Oops.' }],
};
const AIM = { rangeModifier: -10, cover: 20 };
const FIRE = { type: 'DE', tags: ['fire'] };

/** An action, its input, another value for each of some fields, and what the scene needs for those to matter. */
const CASES = [
  ['raise-art', { art: 'divination' }, { art: 'elements' }],
  ['cast', {}, { spell: 'Ask the Crow', source: 'arcane', preparation: 9, ...GEAR, ...LOAD, variation: 'Longer' }],
  ['cast', {}, { fetishModifier: -5, snap: true, forceManeuver: true }],
  ['cast', { rolled: [1, 95] }, { purePurpose: true }, { spell: FIRE, tables: ALWAYS_BACKFIRES }],
  [
    'cast',
    { source: 'arcane' },
    { art: 'prime', using: 'fauna-lore' },
    { spell: { art: 'naturalism' }, skills: { 'fauna-lore': 1 } },
  ],
  ['cast', { targets: ['Ogre'] }, { targets: ['Bo'], willing: true, resistanceModifier: 90 }, { spell: { type: 'F' } }],
  ['cast', { targets: ['Ogre'] }, AIM, { spell: { type: 'F' } }],
  [
    'ritual',
    { spell: 'Charm', skills: ['body-external'], targets: ['Ogre'], modifier: '+90, luck' },
    AIM,
    { spell: { type: 'F' } },
  ],
  [
    'use-item',
    { item: 'Wand', targets: ['Ogre'] },
    AIM,
    { caster: { items: [{ ...wand('Wand'), spell: 'Lullaby I' }] } },
  ],
  ['cast', { source: 'mundane' }, { material: 'none', materialYards: 99 }, { spell: FIRE }],
  ['cast', {}, { origin: 'water', originModifier: -5 }, { spell: { art: 'conjuration' } }],
  ['cast', {}, { device: false }, { spell: { art: 'fortune-telling' } }],
  ['cast', {}, { element: 'water' }, { spell: { art: 'elements' } }],
  ['cast', {}, { craft: 'chemistry', trueName: false }, { spell: { tags: ['true-name'] } }],
  ['cast', { targets: ['Ogre'] }, { hitsMoved: 3 }, { spell: { tags: ['wound-transfer'] } }],
  ['recall', { spell: 'Dowse', rolled: [100] }, { spell: 'Plain Reading', rounds: 9 }],
  ['meditate', {}, { difficulty: 'hard' }],
  [
    'ritual',
    { skills: ['body-external'], keep: true },
    { ...RITE, name: 'Rite', spell: 'Charm', level: 9, keep: false },
  ],
  [
    'ritual',
    { skills: ['body-external'] },
    { skills: ['soul-internal'], targets: ['Ada'], otherEffects: [4], purpose: 'summoning' },
  ],
  ['ritual', { skills: ['imbuing-fetishes'], spell: 'Charm', rolled: [100] }, { item: 'Ring', charges: 3 }],
  ['scry', {}, { ...RITE, level: 20, method: 'window' }],
  ['scry', {}, { otherPlane: true }, { skills: { 'gating-inter-planar': 0 } }],
  ['create-item', MAKING, { ...RITE, item: 'a cup', level: 20, organic: true, craft: '', materials: 'on-this-plane' }],
  ['create-item', {}, { template: true }],
  ['devise-spell', DEVISING, { ...RITE, data: { ...DEVISING.data, level: 30 }, skills: ['soul-internal'] }],
  ...[
    ['ritual', { skills: ['body-external'] }],
    ['scry', {}],
    ['create-item', MAKING],
    ['devise-spell', DEVISING],
  ].flatMap(([action, input]) => [
    [action, { ...input, limiter: 'rune-lore' }, { recipe: true }],
    [action, input, { arcanistsOnly: true }, { caster: { talents: [] } }],
    [action, { ...input, rolled: [50, 95] }, { purePurpose: true }, { tables: ALWAYS_BACKFIRES }],
  ]),
  ['learn', { spell: 'Ember Dart' }, { spell: 'Bank of Earth', art: 'prime', from: 'nobody', studyHours: 5 }],
  [
    'study',
    { spell: 'Iron on the Lintel' },
    { spell: 'What the Room Saw', into: 'recallable', replace: 'Charm', text: false },
  ],
  ['promote', { spell: 'Dowse', rolled: [100] }, { spell: 'Plain Reading', replace: 'Charm', difficulty: 'hard' }],
  ['study-tome', { spell: 'Ember Dart' }, { spell: 'Bank of Earth' }],
  ['develop', { skill: 'anatomy' }, { skill: 'singing', ranks: 2 }],
  ['develop', { skill: 'elemental-fire' }, { teacher: true }],
  ['develop', { skill: 'juggling' }, { newSkill: true }],
  ['develop', { skill: 'anatomy' }, { partPay: true }, { caster: { developmentPoints: 1 } }],
  [
    'training-package',
    { listRanks: 2, arts: ['runist', 'runist'], apprenticeship: true },
    { listRanks: 1, arts: ['runist'], spells: ['Ember Dart'], apprenticeship: false, price: 3 },
  ],
  ['choose-planes', { everyman: 'fire' }, { everyman: 'air', specialist: 'fire' }],
  [
    'create-caster',
    { caster: undefined, name: 'Cy' },
    {
      name: 'Di',
      side: 'foe',
      race: 'dwarves',
      profession: 'Skald',
      casterType: 'arms',
      stats: { me: 90 },
      arts: ['runist'],
      religion: 'Sun',
      archmage: true,
      hits: 9,
    },
  ],
  ['equip', {}, { ...GEAR, ...LOAD, herbs: 3 }],
  ['recover-first', { source: 'mundane' }, { source: 'arcane' }],
  [
    'use-item',
    { item: 'Wand' },
    { targets: ['Ogre'], item: 'Rod' },
    { caster: { items: [wand('Wand'), { ...wand('Rod'), level: 9 }] } },
  ],
  ['give-item', { item: 'Wand', to: 'Ogre' }, { item: 'Rod', to: 'Bo' }],
  ['enter-service', { religion: 'Moon' }, { religion: 'Star' }],
  ['make-pact', { patron: 'Soot' }, { patron: 'Ash', terms: 'A soul.', permitsBothArts: false, religionCeiling: true }],
  ['break-pact', { forfeit: 'some-power' }, { forfeit: 'all-power', points: 3 }, { caster: PACT }],
  ['grant-favour', {}, { multiplier: 2, castingBonus: 5 }],
  ['answer-prayer', { variation: 'Wider' }, { spell: 'Dowse', variation: 'Louder', changes: { area: '9 ft' } }],
];

/** All that an action comes to: its numbers, its rolls and the records afterwards. */
async function resultOf(action, input, { spell, caster, skills, tables = {} } = {}) {
  const t = await table({ ...WORLD, tables, spell, caster: { ...ADA, ...caster }, skills: { ...SKILLS, ...skills } });
  const named = ['cast', 'answer-prayer'].includes(action) && { spell: 'Charm' };
  const fields = Object.entries({ caster: 'Ada', ...named, ...input }).filter(([, value]) => value !== undefined);
  const { status, plan, refusals, lines, headline, need } = t.game.step({ do: action, ...Object.fromEntries(fields) });
  return JSON.stringify([
    status,
    plan,
    refusals,
    lines,
    need,
    action === 'create-item' && headline,
    t.game.world.creatures(),
  ]);
}

test.each(CASES)('%s with %j: each of %j changes the result', async (...[action, input, others, scene]) => {
  const run = (fields) => resultOf(action, fields, scene).catch((error) => error.message);
  const usual = await run(input);
  const ignored = [];
  for (const [name, value] of Object.entries(others)) {
    if ((await run({ ...input, [name]: value })) === usual) ignored.push(name);
  }
  expect(ignored).toEqual([]);
});

test('every field of every action has a case', () => {
  const tried = new Set(CASES.flatMap(([action, , others]) => Object.keys(others).map((name) => `${action}.${name}`)));
  const own = whent.actions.filter(
    ({ id, fields }) => id === 'create-caster' || ('caster' in fields && !ENGINE_ACTIONS.includes(id)),
  );
  const all = own.flatMap(({ id, fields }) => Object.keys(fields).map((name) => `${id}.${name}`));
  expect(all.filter((name) => !name.endsWith('.caster') && !tried.has(name))).toEqual([]);
});
