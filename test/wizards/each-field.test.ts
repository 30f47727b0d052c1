import { actionsOf, testEachField } from '../support/field-changes.ts';

const mage = (name, more) => ({
  name,
  int: 4,
  arcaneKnowledge: 7,
  specialisations: { force: 7, emotion: 1 },
  maxPowerPoints: 20,
  heroPoints: 20,
  gold: 500,
  spells: ['Porter', 'Battering Ram', 'Bell Jar', 'Slow', 'Vague'],
  understood: ['Take Heart', 'Buckler of Air'],
  books: [{ name: 'Tome' }, { name: 'Jotter', kind: 'notebook' }],
  unpractised: ['force'],
  saves: { will: 3 },
  ...more,
});
const SCENE = {
  ruleset: 'wizards',
  spells: [
    { name: 'Slow', category: 'force', castingTime: '1 minute' },
    { name: 'Vague', category: 'force', castingTime: '1d4 minutes' },
  ],
  casters: [
    mage('Ilse', { focus: { spells: ['Porter'] } }),
    mage('Odo', { spells: ['Porter', 'Battering Ram', 'Stair of Nothing'] }),
    {
      name: 'Full',
      int: 1,
      arcaneKnowledge: 1,
      specialisations: { force: 1 },
      understood: ['Fetch'],
      spells: ['Porter', 'Jolt', 'Truce', 'Heave', 'Bonfire'],
    },
    { name: 'Boy', int: 1, arcaneKnowledge: 0 },
    { name: 'Far', side: 'foe', specialisations: { force: 2 }, books: [{ name: 'Scrawl', meaningless: ['Porter'] }] },
  ],
  figures: [{ name: 'Orc', hitPoints: 50, rangedDefence: 18 }],
};
const [caster, other] = [{ caster: 'Ilse' }, { caster: 'Odo' }];
const of = (action, base, vary, before?) => ({ action, base: { ...caster, ...base }, vary, before });
const full = { caster: 'Full' };

const CASES = [
  of(
    'cast',
    { spell: 'Battering Ram', targets: ['Orc'] },
    {
      ...other,
      spell: 'Ball of Force',
      targets: ['Odo'],
      bareHanded: true,
      distance: 500,
      edge: 'advantage',
      attackBonus: 0,
      surge: true,
      surgeDc: 15,
    },
  ),
  of('cast', { spell: 'Porter' }, { from: 'memory', keepUp: true }),
  of('cast', { spell: 'Bell Jar', targets: ['Orc'] }, { saveEdge: 'advantage', saveDc: 5 }),
  of(
    'save',
    { category: 'force', dc: 18 },
    { ...full, category: 'emotion', dc: 20, kind: 'reflex', edge: 'advantage' },
  ),
  of('begin-cast', { spell: 'Slow' }, { ...other, spell: 'Porter', from: 'book' }, [{ do: 'start-fight' }]),
  of('cast', { spell: 'Vague' }, { takes: '7 minutes' }),
  of('begin-cast', { spell: 'Vague', takes: '1 minute' }, { takes: '2 minutes' }, [{ do: 'start-fight' }]),
  of('abandon-cast', {}, other, [{ do: 'start-fight' }, { do: 'begin-cast', ...caster, spell: 'Slow' }]),
  of('use-turn', {}, { ...other, deed: 'manoeuvre' }, [{ do: 'start-fight' }]),
  of(
    'learn',
    { spell: 'Stair of Nothing' },
    { ...other, spell: 'Millstone', teacher: 'Odo', teacherLevel: 9, heroPoints: 2, price: 5 },
  ),
  of('learn', { ...full, spell: 'Buckler of Air', heroPoints: 20 }, { forget: 'Jolt' }),
  of('learn', { caster: 'Far', spell: 'Porter' }, { otherCopy: true }),
  of('relearn', { spell: 'Take Heart' }, { ...other, spell: 'Buckler of Air' }),
  of('relearn', { ...full, spell: 'Fetch' }, { forget: 'Jolt' }),
  of('specialise', { category: 'elemental' }, { ...other, category: 'emotion', fundamental: 'Black Ice' }),
  of('specialise', { ...full, category: 'emotion' }, { forget: 'Jolt' }),
  of(
    'train',
    { gain: 'power-points' },
    { ...other, gain: 'intelligence', amount: 2, trainer: 'Odo', price: 5, time: '1 day' },
  ),
  of('train', { caster: 'Boy' }, { apprentice: true }),
  { action: 'finish-adventure', base: {}, vary: { casters: ['Odo'] } },
  of('join-circle', {}, other),
  of('download-spell', { spell: 'Battering Ram' }, { ...other, spell: 'Bell Jar' }),
  of('refill-focus', { spells: ['Battering Ram'] }, { ...other, spells: [] }),
  of('take-focus', { ...other, kind: 'gem' }, { ...full, kind: 'ring', material: 'oak', iron: true, weapon: true }),
  of('destroy-focus', {}, other),
  of('copy-spell', { spell: 'Porter' }, { ...other, spell: 'Bell Jar', book: 'Jotter' }),
  of('bind-book', {}, { ...other, kind: 'notebook', name: 'Diary' }),
  of('book-save', {}, { book: 'Jotter', dc: 15, protection: 2, edge: 'advantage' }),
  of('book-save', { dc: 100 }, { ...other, destroys: false }),
  of('carry', { item: 'focus', carried: false }, { ...other, item: 'Tome', carried: true }),
  {
    action: 'create-caster',
    base: { name: 'New', specialisations: { elemental: 1 } },
    vary: {
      name: 'Newer',
      int: 3,
      arcaneKnowledge: 2,
      specialisations: { force: 1 },
      spells: ['Black Ice'],
      powerPoints: 9,
      focus: 'ring',
      heroPoints: 1,
      gold: 1,
      hitPoints: 5,
      trainer: 'Odo',
      side: 'foe',
    },
  },
];

const ofEffects = ['make-test', 'take-blow', 'use-effect', 'set-inside'];
const elsewhere = [...ofEffects, ...(await actionsOf('wfrp2e')).map(({ id }) => id)];
const named = CASES.map(({ action }) => action);
testEachField(SCENE, CASES, ({ id }) => named.includes(id) || !(elsewhere.includes(id) || id.endsWith('-project')));
