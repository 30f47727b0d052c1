import { FULL, FULL_AND_HALF, HALF, lore } from './row.ts';

export const PETTY_SPELLS = [
  ...lore('petty-arcane', [
    ['Glowing Light', 3, HALF, 1, 'touch'],
    ['Sounds', 4, HALF, 1, 24],
    ['Drop', 4, HALF, 1, 24, { resist: 'wp', unchecked: ['resist'] }],
    ['Marsh Lights', 6, FULL, 1, 100],
    ['Magic Dart', 6, HALF, 1, 16, { damage: 3, magicMissile: true }],
    [
      'Sleep',
      6,
      HALF,
      1,
      'touch',
      { resist: 'wp', condition: 'helpless', duration: '1d10 rounds', unchecked: ['resist', 'condition', 'duration'] },
    ],
  ]),
  ...lore('petty-divine', [
    ['Blessing of Courage', 3, HALF, 1, 24, { unchecked: ['range'] }],
    ['Blessing of Speed', 4, HALF, 1, 'touch', { unchecked: ['range'] }],
    ['Blessing of Fortitude', 5, HALF, 1, 'touch', { unchecked: ['range'] }],
    ['Blessing of Healing', 5, HALF, 1, 'touch', { healing: 1 }],
    ['Blessing of Might', 6, HALF, 1, 'touch'],
    ['Blessing of Protection', 7, FULL, 1, 'self', { unchecked: ['range'] }],
  ]),
  ...lore('petty-hedge', [
    ['Protection from Rain', 3, FULL, 1, 'self'],
    ['Magic Flame', 3, HALF, 1, 'self', { unchecked: ['range'] }],
    ['Gust', 4, HALF, 1, 'self'],
    ['Ghost Step', 4, FULL_AND_HALF, 1, 'self', { unchecked: ['range'] }],
    ['Ill Fortune', 5, FULL_AND_HALF, 1, undefined, { unchecked: ['range'] }],
    [
      'Shock',
      6,
      HALF,
      1,
      'touch',
      { resist: 'wp', condition: 'stunned', duration: 'Mag rounds', unchecked: ['resist', 'condition', 'duration'] },
    ],
  ]),
  ...lore('lesser', [
    ['Move', 4, HALF, 1, 24],
    ['Aethyric Armour', 5, HALF, 1, 'self'],
    ['Blessed Weapon', 6, HALF, 1, 'touch'],
    ['Magic Lock', 7, '1 minute', 1, 2],
    ['Magic Alarm', 8, '1 minute', 1, 'touch'],
    [
      'Silence',
      10,
      HALF,
      1,
      24,
      { resist: 'wp', condition: 'silenced', duration: 'Mag rounds', unchecked: ['resist', 'condition', 'duration'] },
    ],
    ['Skywalk', 11, FULL, 2, 'self'],
    ['Dispel', 13, FULL, 2, 12],
  ]),
];
