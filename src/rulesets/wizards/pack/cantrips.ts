/** Those marked `attackCantrip` take their attack and damage from the cantrip table. */
export const CANTRIP_SPELLS = [
  {
    name: 'Ball of Stone',
    category: 'alteration',
    attackCantrip: true,
    description: 'Pinches a stone out of the ground and flings it.',
  },
  { name: 'Tint', category: 'alteration', description: 'Changes the colour of something small for an hour.' },
  {
    name: 'Conjured Stone',
    category: 'conjuration-abjuration',
    attackCantrip: true,
    description: 'A stone from somewhere else arrives at speed.',
  },
  {
    name: 'Dry Spot',
    category: 'conjuration-abjuration',
    description: 'Keeps rain, dust and midges off one person for a while.',
  },
  { name: 'True North', category: 'divination', description: 'Tells you where north lies, and the hour.' },
  { name: 'Tally', category: 'divination', description: 'Counts a heap of like things at a glance.' },
  {
    name: 'Spark of Electricity',
    category: 'electro-magnetism',
    attackCantrip: true,
    description: 'A blue thread jumps from your fingertip.',
  },
  { name: 'Needle Call', category: 'electro-magnetism', description: 'Draws a pin, a key or a nail to your hand.' },
  {
    name: 'Ball of Fire',
    category: 'elemental',
    attackCantrip: true,
    description: 'It is the size of a plum, and as hot as a coal.',
  },
  { name: 'Ball of Ice', category: 'elemental', attackCantrip: true, description: 'A hailstone the size of a plum.' },
  { name: 'Kindle', category: 'elemental', description: 'Lights or snuffs a wick.' },
  {
    name: 'Psychic Blow',
    category: 'emotion',
    attackCantrip: true,
    description: 'An old grief comes back hard enough to hurt.',
  },
  { name: 'Good Cheer', category: 'emotion', description: 'Lifts one mood for as long as a conversation.' },
  { name: 'Ball of Force', category: 'force', attackCantrip: true, description: 'Hard air, thrown like a punch.' },
  { name: 'Nudge', category: 'force', description: 'Pushes a cup, a latch or a page from across the room.' },
];
