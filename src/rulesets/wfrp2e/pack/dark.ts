import { FULL, FULL_AND_HALF, HALF, lore } from './row.ts';

export const DARK_SPELLS = [
  ...lore('chaos', [
    ['Vision of Torment', 7, HALF, 1, 24],
    ['Boon of Chaos', 9, FULL, 1, 'self'],
    ['Summon Lesser Daemon', 12, '2 full actions', 2, 12],
    ['Burning Blood', 13, HALF, 2, 24, { damage: 4, hits: 'Mag', magicMissile: true }],
    ['Lure of Chaos', 16, FULL, 2, 24],
    ['Dark Hand of Destruction', 17, FULL, 2, 'self', { description: 'An armour-piercing weapon of Damage 7.' }],
    ['Touch of Chaos', 20, HALF, 2, 'touch'],
    ['Veil of Corruption', 24, FULL, 3, 36, { template: 'large' }],
    ['Summon Daemon Pack', 25, '2 full actions', 3, 12],
    ['Word of Pain', 27, HALF, 3, 'self', { template: 'large', damage: 8, sparesCaster: true }],
  ]),
  ...lore('necromancy', [
    ['Face of Death', 6, FULL, 1, 'self'],
    ['Re-animate', 8, 'half action per corpse', 1, 12],
    ['Invigorating Vitae', 11, FULL_AND_HALF, 2, 'touch'],
    ['Hand of Dust', 13, HALF, 2, 'touch', { damage: '1d10', ignores: 'toughness-and-armour' }],
    ['Call of Vanhel', 15, FULL, 2],
    ['Control Undead', 17, HALF, 2, 24],
    ['Corpse Flesh', 19, FULL, 2, 'self'],
    ['Raise the Dead', 22, '2 full actions', 3, 24],
    ['Spell of Awakening', 24, '2 full actions', 3, 12],
    [
      'Banish Undead',
      26,
      FULL,
      3,
      48,
      { template: 'large', bane: ['undead'], baneDamage: 5, notes: 'Skeletons and zombies are destroyed outright.' },
    ],
  ]),
];
