export const DIVINATION = [
  {
    name: 'Witch Sight',
    level: 1,
    fundamental: true,
    range: 'self',
    duration: '10 minutes',
    needsFocus: false,
    description: 'Working magic shows as heat shows over a road.',
  },
  {
    name: 'Half a Breath Ahead',
    level: 2,
    range: 'self',
    duration: '1 round per level',
    modifiers: { rangedDefence: 2, spellAttack: 2 },
    description: 'You see each shot just before it is loosed.',
  },
  { name: 'Last Hand', level: 3, range: 'touch', description: 'An object shows you whoever held it last.' },
  {
    name: 'Basin Window',
    level: 5,
    range: 'self',
    duration: '10 minutes',
    description: 'Still water shows a place where you have slept.',
  },
  {
    name: "Tomorrow's Page",
    level: 7,
    range: 'self',
    storable: false,
    description: 'You read one true line from the diary that you will write tomorrow.',
  },
];
