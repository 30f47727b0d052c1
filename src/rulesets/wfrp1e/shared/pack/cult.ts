import type { WrittenSpell } from '../spells/spell.ts';

export const CULT: readonly WrittenSpell[] = [
  { name: 'Evade Magic Alarm', cult: 'ranald', level: 1, cost: 3, range: 1, duration: 'WP turns' },
  { name: 'Pick Magic Lock', cult: 'ranald', level: 1, cost: 4, range: 1, duration: 'WP turns' },
  { name: 'Cure Poison (Shallya)', cult: 'shallya', level: 1, cost: 4, range: 'touch', duration: 'permanent' },
  { name: 'Treat Illness', cult: 'shallya', level: 2, cost: 4, range: 'touch', duration: 'permanent' },
  { name: 'Cure Insanity', cult: 'shallya', level: 3, cost: 6, range: 'touch', duration: 'permanent', test: true },
  { name: 'Heal Injury', cult: 'shallya', level: 3, cost: 8, range: 'touch', duration: 'permanent' },
];
