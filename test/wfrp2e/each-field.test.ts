import { actionsOf, testEachField } from '../support/field-changes.ts';

const SPELLS = [
  { name: 'Flare', castingNumber: 8, ingredient: 2 },
  { name: 'Burst', castingNumber: 0, ingredient: 1, range: 24, template: 'small', damage: 20 },
  { name: 'Gust', castingNumber: 0, template: 'cone', damage: 20 },
  { name: 'Grip', castingNumber: 0, range: 'touch', damage: 20 },
  ...['moss', 'down'].map((name) => ({ name: `Charm of ${name}`, ingredient: { name, bonus: 1 } })),
  { name: 'Long', castingNumber: 0, castingTime: '3 to 9 half actions' },
];
const wizard = (name, more) => ({
  name,
  magic: 2,
  talents: ['dark-magic'],
  spells: SPELLS.map((spell) => spell.name),
  gold: 50,
  experience: 500,
  ...more,
});
const SCENE = {
  ruleset: 'wfrp2e',
  spells: SPELLS,
  casters: [wizard('Gerd', { profile: { wp: 100 } }), wizard('Odo', { magic: 1, talents: ['mighty-missile'] })],
  figures: [
    { name: 'Orc', wounds: 100 },
    { name: 'Rat', wounds: 100, profile: { ag: 0 } },
  ],
  winds: [{ name: 'Barrow', perDie: 1 }],
  map: {
    figures: { Gerd: [0, 0], Odo: [0, 15], Orc: [5, 0] },
    doors: [
      { name: 'A', from: [20, 0], to: [20, 1] },
      { name: 'B', from: [20, 2], to: [20, 3], open: true },
    ],
  },
};
const other = { caster: 'Odo' };
const of = (action, base, vary, before?) => ({ action, base: { caster: 'Gerd', ...base }, vary, before });
const gm = (action, base, vary) => ({ action, base, vary });
const FIGHT = [{ do: 'start-fight' }];
const BEGUN = ['Gerd', 'Odo'].map((caster) => ({ do: 'begin-cast', caster, spell: 'Long' }));
const LINE = [
  [1, 1],
  [1, 5],
];
const aiming = (action) => [
  of(
    action,
    { spell: 'Burst', centre: [5, 0] },
    { ...other, targets: ['Rat'], partial: ['Rat'], centre: [8, 0], elevation: 9 },
  ),
  of(action, { spell: 'Gust', toward: [5, 0] }, { spell: 'Flare', toward: [0, 5] }),
];

const CASES = [
  ...aiming('cast'),
  ...aiming('apply-spell'),
  of('cast', { spell: 'Flare' }, { dice: 1, ingredient: true, channelling: true, darkMagic: true }),
  of('cast', { spell: 'Grip', targets: ['Rat'] }, { contact: 'melee' }),
  of('cast', { spell: 'Long' }, { halfActions: 20 }),
  of('cast', { spell: 'Long' }, { timeSpent: true }, FIGHT),
  of('channel', {}, other),
  of(
    'begin-cast',
    { spell: 'Long', halfActions: 4 },
    { ...other, spell: 'Flare', halfActions: 9, channelling: true, late: true },
    FIGHT,
  ),
  of('abandon-cast', {}, other, BEGUN),
  of('disturb', {}, { ...other, difficulty: 'hard' }, BEGUN),
  of('sense-winds', {}, other),
  of('draw-circle', { spell: 'Flare' }, { ...other, spell: 'Burst' }),
  of('learn-lore', { lore: 'fire' }, { ...other, lore: 'life', experience: 5 }),
  of('learn', { spell: 'Dispel' }, { ...other, spell: 'Flare', experience: 5 }),
  of('learn-talent', { talent: 'meditation' }, { ...other, talent: 'fast-hands', experience: 5 }),
  of('raise-magic', {}, { ...other, experience: 5 }),
  of('stock-ingredient', { spell: 'Flare' }, { ...other, spell: 'Burst', count: 2, price: 1 }),
  gm('rename-ingredient', { name: 'moss', to: 'lichen' }, { name: 'down', to: 'fern' }),
  of('restock', { spells: ['Flare'] }, { ...other, spells: ['Burst'], upTo: 2, price: 1 }),
  of('raise-will-power', {}, { ...other, experience: 5 }),
  of('learn-skill', { skill: 'channelling' }, { ...other, skill: 'magical-sense', experience: 5 }),
  of('change-career', { career: 'priest' }, { ...other, career: 'wizard lord', experience: 5 }),
  of('gain-insanity', {}, { ...other, points: 2 }),
  gm(
    'set-winds',
    { perDie: 1, centre: [1, 1], radius: 4 },
    {
      name: 'Ring',
      perDie: 2,
      extraDice: 1,
      announced: true,
      casters: ['Odo'],
      centre: [2, 2],
      radius: 6,
      duration: '1 hour',
      moon: 'Morrslieb',
      kind: 'season',
      active: false,
    },
  ),
  gm('switch-winds', {}, { winds: ['Barrow'] }),
  gm(
    'create-caster',
    { name: 'New' },
    { name: 'Newer', race: 'elf', career: 'hedge-wizard', lore: 'fire', talents: ['meditation'], side: 'foe' },
  ),
  gm('place', { figure: 'Orc', at: [3, 3] }, { figure: 'Rat', at: [4, 4], size: 2, height: 3, elevation: 1 }),
  gm('unplace', { figures: ['Orc'] }, { figures: ['Odo'] }),
  ...['add-wall', 'add-obstacle'].map((action) => gm(action, { points: LINE }, { points: LINE.toReversed() })),
  gm('add-low-wall', { points: LINE }, { points: LINE.toReversed(), height: 1, elevation: 2 }),
  gm('add-floor', { elevation: 3, from: [0, 0], to: [4, 4] }, { elevation: 4, from: [1, 1], to: [5, 5] }),
  gm('add-door', { from: [1, 1], to: [1, 2] }, { from: [1, 0], to: [1, 3], name: 'Oak', open: true }),
  gm('add-secret-door', { from: [1, 1], to: [1, 2] }, { from: [1, 0], to: [1, 3], name: 'Oak' }),
  ...['open-door', 'close-door'].map((action) => gm(action, { door: 'A' }, { door: 'B' })),
  gm('erase', { at: [20, 0.5] }, { at: [20, 2.5] }),
  gm('resize-map', {}, { width: 50, height: 50, squareYards: 1 }),
  gm('set-map-picture', {}, { picture: { hash: 'abc', width: 5, height: 5 } }),
  gm('load-map', { map: {} }, { map: { walls: [LINE] } }),
  gm('clear-map', {}, { what: 'figures' }),
];

const OF_EFFECTS = ['make-test', 'take-blow', 'use-effect', 'set-inside'];
const OF_PREPARING = ['find-door', 'add-map', 'edit-map', 'remove-map', 'show-map', 'name-map'];
const elsewhere = [...OF_EFFECTS, ...OF_PREPARING, ...(await actionsOf('wizards')).map(({ id }) => id)];
const named = CASES.map(({ action }) => action);
testEachField(SCENE, CASES, ({ id }) => named.includes(id) || !(elsewhere.includes(id) || id.endsWith('-wind')));
