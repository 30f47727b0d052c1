// The party of both sample campaigns, without the numbers in which the two rule sets differ.

export const ILSE = {
  name: 'Ilse Brandt',
  alignment: 'neutral',
  colour: 'bright',
  licence: true,
  profile: { ws: 33, bs: 31, s: 3, t: 4, w: 9, i: 52, dex: 44, ld: 39, int: 58, cl: 42, wp: 54, fel: 34 },
  spells: [
    ...['Sleep', 'Glowing Light', 'Magic Alarm', 'Fire Ball', 'Steal Mind', 'Aura of Resistance', 'Flight'],
    'Lightning Bolt',
  ],
  ingredients: { 'sulphur ball': 6, 'pure alcohol': 3 },
  scrolls: ['Cause Panic'],
  experience: 250,
  gold: 620,
};

export const MATTHIAS = {
  name: 'Brother Matthias',
  deity: 'shallya',
  alignment: 'good',
  profile: { ws: 28, bs: 27, s: 3, t: 3, w: 8, i: 40, dex: 35, ld: 36, int: 41, cl: 47, wp: 49, fel: 48 },
  spells: ['Cure Light Injury', 'Aura of Resistance'],
  experience: 150,
};

export const PIP = {
  name: 'Pip Underbough',
  race: 'halfling',
  licence: false,
  profile: { m: 3, ws: 22, bs: 38, s: 2, t: 2, w: 6, i: 55, dex: 48, ld: 24, int: 43, cl: 27, wp: 56, fel: 45 },
  spells: ['Sounds', 'Marsh Lights', 'Sleep'],
  experience: 50,
};

export const VOSS = {
  name: 'Doktor Voss',
  side: 'foe',
  alignment: 'evil',
  profile: { t: 4, w: 9, i: 44, int: 52, cl: 38, wp: 51 },
  spells: ['Curse', 'Steal Mind', 'Summon Skeletons', 'Hand of Death'],
  disabilities: [{ name: 'cadaverous-appearance' }],
};

const ROBBER = { profile: { ws: 35, t: 3, w: 6, i: 32, wp: 29 } };

export const GRAVEYARD = {
  clock: { seconds: 22 * 3600 },
  figures: [
    ...[1, 2, 3].map((number) => ({ name: `Grave robber ${number}`, ...ROBBER })),
    {
      name: 'Mummy',
      traits: ['undead'],
      flammable: true,
      distinctive: true,
      profile: { m: 3, s: 4, t: 5, w: 23, i: 30, wp: 89 },
    },
  ],
  map: {
    width: 22,
    height: 14,
    walls: [
      [
        [15, 5],
        [15, 2],
        [20, 2],
        [20, 9],
        [15, 9],
        [15, 7],
      ],
    ],
    doors: [{ name: 'Crypt gate', from: [15, 5], to: [15, 7], open: true }],
    figures: {
      'Ilse Brandt': [4, 6],
      'Brother Matthias': [3, 7],
      'Pip Underbough': [3, 5],
      'Grave robber 1': [11, 9],
      'Grave robber 2': [12, 10],
      'Grave robber 3': [13, 10],
      'Doktor Voss': [14, 5],
      Mummy: [17, 6],
    },
  },
};
