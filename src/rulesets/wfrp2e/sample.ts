import { HOUR } from '../../engine/index.ts';
import { SKELETON } from './bestiary.ts';

const cultist = { profile: { ws: 33, t: 32, ag: 34, wp: 29 }, wounds: 11, armour: 'light', canParry: true };

const casters = [
  {
    name: 'Ilsabet Krohn',
    race: 'human',
    career: 'master-wizard',
    magic: 3,
    profile: { ws: 31, bs: 34, s: 29, t: 38, ag: 41, int: 58, wp: 62, fel: 37 },
    wounds: 13,
    maxWounds: 15,
    talents: ['aethyric-attunement', 'mighty-missile', 'meditation'],
    lores: ['petty-arcane', 'fire'],
    spells: ['Aethyric Armour', 'Dispel', 'Cinder Burst', 'Ash Fan', 'Rekindle the Beacon'],
    ingredients: { 'Fire Ball': 3, 'Cinder Burst': 2, 'Fiery Blast': 1, 'Rekindle the Beacon': 1 },
    gold: 46,
    experience: 150,
    fatePoints: 2,
    insanityPoints: 3,
  },
  {
    name: 'Brother Anselm',
    race: 'human',
    career: 'anointed-priest',
    magic: 2,
    profile: { ws: 46, bs: 30, s: 42, t: 44, ag: 31, int: 39, wp: 51, fel: 47 },
    wounds: 15,
    armour: 'medium',
    shield: true,
    talents: ['armoured-casting'],
    lores: ['petty-divine', 'sigmar'],
    gold: 8,
    experience: 100,
    fatePoints: 3,
  },
  {
    name: 'Nettle',
    race: 'human',
    career: 'hedge-wizard',
    magic: 1,
    profile: { ws: 34, bs: 36, s: 27, t: 33, ag: 44, int: 35, wp: 42, fel: 38 },
    wounds: 11,
    talents: ['hedge-magic', 'fast-hands'],
    lores: ['petty-hedge'],
    gold: 2,
    experience: 200,
    fatePoints: 2,
    insanityPoints: 5,
  },
  {
    name: 'Magister Voll',
    side: 'foe',
    hidden: true,
    career: 'necromancer',
    magic: 2,
    profile: { ws: 35, t: 41, ag: 36, int: 52, wp: 54 },
    wounds: 14,
    talents: ['dark-magic'],
    lores: ['petty-arcane', 'necromancy'],
    spells: ['Steal Life'],
    notes: 'Waits in the laboratory until its door is opened. Unhide him then.',
  },
];

const figures = [
  {
    name: 'Dagna the Shield',
    side: 'party',
    profile: { ws: 52, t: 48, ag: 33, wp: 38 },
    wounds: 9,
    maxWounds: 14,
    armour: 'medium',
    shield: true,
    skills: ['dodge-blow'],
  },
  ...[1, 2, 3].map((number) => ({ name: `Cultist ${number}`, ...cultist })),
  ...[1, 2].map((number) => ({ ...SKELETON, name: `Skeleton ${number}` })),
  { name: 'Vat-thing', profile: { ws: 38, t: 52, ag: 18, wp: 20 }, wounds: 24, skills: [] },
];

const spells = [
  {
    name: 'Cinder Burst',
    castingNumber: 13,
    ingredient: { name: 'a twist of black powder', bonus: 2 },
    range: 24,
    template: 'large',
    damage: 2,
    description: 'Made up for this sample: a cloud of embers.',
  },
  {
    name: 'Ash Fan',
    castingNumber: 11,
    castingTime: 'full action',
    template: 'cone',
    damage: 1,
    description: 'Made up for this sample: a sweep of hot ash.',
  },
  {
    name: 'Rekindle the Beacon',
    ritual: true,
    castingNumber: 16,
    castingTime: '2 hours',
    ingredient: 'a coal from the last fire',
    minimumMagic: 2,
    conditions: 'The caster stands on top of the tower by night.',
    consequences: 'Every flame within a mile goes out until dawn.',
    description: "Made up for this sample: lights the tower's beacon for a year.",
  },
];

/** Points written as `9,5 12,2`. */
const line = (points: string) => points.split(' ').map((point) => point.split(',').map(Number));

const map = {
  width: 26,
  height: 18,
  walls: [
    line('8,8 8,6 12,2 19,2 23,6 23,12 19,16 15,16'),
    line('13,16 12,16 8,12 8,10'),
    line('17,2 17,8'),
    line('17,10 17,16'),
  ],
  doors: [
    { name: 'Gate', from: [8, 8], to: [8, 10], open: true },
    { name: 'Laboratory door', from: [17, 8], to: [17, 10] },
  ],
  obstacles: [line('2,3 4,2 5,4 3,5 2,3'), line('3,13 5,13 5,15 3,15 3,13'), line('12,13 14,13 14,14 12,14 12,13')],
  figures: {
    'Ilsabet Krohn': [9, 8],
    'Brother Anselm': [10, 10],
    Nettle: [9, 10],
    'Dagna the Shield': [11, 9],
    'Cultist 1': [15, 8],
    'Cultist 2': [15, 10],
    'Cultist 3': [14, 7],
    'Skeleton 1': [17, 8],
    'Skeleton 2': [17, 9],
    'Vat-thing': { at: [19, 11], size: 2, height: 3 },
    'Magister Voll': [21, 7],
  },
};

/** An ambush in a ruined tower, in its second round. */
export const SAMPLE = {
  ruleset: 'wfrp2e',
  title: 'Ambush in the Ruined Tower',
  clock: { seconds: 21 * HOUR },
  spells,
  casters,
  figures,
  map,
  winds: [
    { name: 'The ruined tower', perDie: -1, active: true },
    { name: 'The standing stones', extraDice: 1 },
    { name: 'Morrslieb full', kind: 'season', perDie: 2, announced: true },
  ],
  steps: [
    { do: 'sense-winds', caster: 'Ilsabet Krohn', rolled: [38] },
    { do: 'start-fight' },
    {
      do: 'cast',
      caster: 'Ilsabet Krohn',
      spell: "Fires of U'Zhul",
      dice: 2,
      targets: ['Cultist 3'],
      rolled: [7, 7, 44, 6, 4],
    },
    {
      do: 'cast',
      caster: 'Brother Anselm',
      spell: 'Healing Hand',
      targets: ['Dagna the Shield'],
      timeSpent: true,
      rolled: [8, 9, 3],
    },
    { do: 'next-round' },
  ],
};
