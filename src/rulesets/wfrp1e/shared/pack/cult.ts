import type { Step } from '../../../../engine/index.ts';
import type { WrittenSpell } from '../spells/spell.ts';
import { cure, note } from './parts.ts';

/** The target's test, helped by the caster's WP. */
const aided = (test: string, ...pass: Step[]): Step => ({ step: 'test', test, modifier: 'WP', pass });

export const CULT: readonly WrittenSpell[] = [
  {
    name: 'Evade Magic Alarm',
    cult: 'ranald',
    level: 1,
    cost: 3,
    range: 1,
    duration: 'WP turns',
    steps: [note('Suspends one Magic Alarm.')],
  },
  {
    name: 'Pick Magic Lock',
    cult: 'ranald',
    level: 1,
    cost: 4,
    range: 1,
    duration: 'WP turns',
    steps: [note('Suspends one Magic Lock. The lock must still be picked.')],
  },
  {
    name: 'Cure Poison (Shallya)',
    cult: 'shallya',
    level: 1,
    cost: 4,
    range: 'touch',
    duration: 'permanent',
    reach: 'one',
    steps: [{ ...cure('poisoned'), what: 'spell' }],
  },
  {
    name: 'Treat Illness',
    cult: 'shallya',
    level: 2,
    cost: 4,
    range: 'touch',
    duration: 'permanent',
    reach: 'one',
    steps: [aided('disease', cure('diseased'))],
  },
  {
    name: 'Cure Insanity',
    cult: 'shallya',
    level: 3,
    cost: 6,
    range: 'touch',
    duration: 'permanent',
    test: true,
    reach: 'one',
    steps: [aided('cl', { step: 'heal', meter: 'disorders', amount: 1 })],
  },
  {
    name: 'Heal Injury',
    cult: 'shallya',
    level: 3,
    cost: 8,
    range: 'touch',
    duration: 'permanent',
    reach: 'one',
    steps: [aided('t', { ...cure('maimed'), what: 'spell' })],
  },
];
