const MARIT = {
  name: 'Marit Holloway',
  notes: 'Came for the flooded library under the mill. Will not leave without it.',
  int: 2,
  arcaneKnowledge: 4,
  specialisations: { force: 3, 'electro-magnetism': 2 },
  maxPowerPoints: 16,
  heroPoints: 9,
  gold: 140,
  hitPoints: 22,
  rangedDefence: 12,
  saves: { reflex: 1, will: 3 },
  spells: ['Battering Ram', 'Buckler of Air', 'Jolt', 'Marsh Lamp'],
  understood: ['Porter'],
  focus: { kind: 'staff', material: 'blackthorn', spells: ['Marsh Lamp', 'Buckler of Air'] },
  books: [{ name: 'The Grey Ledger', spells: ['Buckler of Air', 'Marsh Lamp', 'Porter', 'Lodestone Grip'] }],
};

const OSWIN = {
  name: 'Oswin Tarn',
  notes: 'Paid for his lessons, and mentions it.',
  int: 3,
  arcaneKnowledge: 3,
  specialisations: { elemental: 3, alteration: 2 },
  maxPowerPoints: 14,
  heroPoints: 3,
  gold: 260,
  hitPoints: 18,
  rangedDefence: 11,
  saves: { fortitude: 1, will: 2 },
  spells: ['Forge Breath', 'Bonfire', 'Black Ice', 'Barkhide', 'Knit Flesh'],
  focus: { kind: 'ring', material: 'garnet', spells: ['Forge Breath'] },
  books: [{ name: 'Pocket book', kind: 'notebook', spells: ['Forge Breath', 'Barkhide', 'Gill Draught'] }],
};

const PELL = {
  name: 'Pell',
  notes: "Marit's apprentice, ten years a pot-washer. One more spell will fill her head.",
  trainer: 'Marit Holloway',
  int: 1,
  arcaneKnowledge: 1,
  specialisations: { emotion: 1, divination: 1, 'conjuration-abjuration': 1, force: 1 },
  maxPowerPoints: 5,
  heroPoints: 2,
  gold: 12,
  hitPoints: 10,
  rangedDefence: 13,
  saves: { reflex: 2, will: 1 },
  spells: ['Take Heart', 'Witch Sight', 'Turning Sign', 'Buckler of Air'],
  focus: 'none',
  books: [{ name: 'Primer', spells: ['Take Heart', 'Witch Sight', 'Turning Sign', 'Fetch'] }],
};

const WIDOW = {
  name: 'The Weir Widow',
  side: 'foe',
  hidden: true,
  notes: 'Waits in the wheel pit until the books are touched.',
  int: 3,
  arcaneKnowledge: 5,
  specialisations: { emotion: 4, elemental: 2 },
  maxPowerPoints: 20,
  hitPoints: 30,
  rangedDefence: 13,
  saves: { will: 4 },
  spells: ['Cold Dread', 'Old Friend', 'Truce', 'Black Ice'],
  focus: { kind: 'staff', material: 'driftwood', spells: ['Black Ice', 'Cold Dread'] },
};

const MUDLARK = { hitPoints: 9, rangedDefence: 11, saves: { fortitude: 2, reflex: 1 } };

export const SAMPLE = {
  title: 'The Library under the Mill',
  casters: [MARIT, OSWIN, PELL, WIDOW],
  figures: [
    { name: 'Brannock', side: 'party', hitPoints: 31, rangedDefence: 15, saves: { fortitude: 4, reflex: 1 } },
    { name: 'Mudlark 1', ...MUDLARK },
    { name: 'Mudlark 2', ...MUDLARK },
    { name: 'Millrace troll', hitPoints: 38, rangedDefence: 13, saves: { fortitude: 5, will: -1 } },
    { name: 'Drowned clerk', hitPoints: 12, rangedDefence: 9, traits: ['undead', 'mindless', 'immune-cold'] },
  ],
  steps: [
    { do: 'learn', caster: OSWIN.name, spell: 'Gill Draught', rolled: [8] },
    { do: 'copy-spell', caster: MARIT.name, spell: 'Battering Ram' },
    { do: 'download-spell', caster: OSWIN.name, spell: 'Barkhide' },
    { do: 'pass-time', days: 1, hours: 6 },
    { do: 'cast', caster: MARIT.name, spell: 'Marsh Lamp', from: 'focus' },
    { do: 'cast', caster: PELL.name, spell: 'Turning Sign', targets: ['Brannock'] },
    { do: 'cast', caster: MARIT.name, spell: 'Battering Ram', targets: ['Millrace troll'], rolled: [14, 5, 3, 4] },
    { do: 'cast', caster: OSWIN.name, spell: 'Ball of Fire', targets: ['Mudlark 1'], rolled: [12, 3] },
  ],
};
