import * as z from 'zod';
import type { Vocabulary } from '../../effects/index.ts';
import { idSchema, labelOf, oneOf } from '../../engine/index.ts';
import { CONDITIONS, SEALED_IN } from './conditions.ts';

export const HIGHEST_LEVEL = 9;

export const SAVES = ['fortitude', 'reflex', 'will'] as const;
export type Save = (typeof SAVES)[number];

/** The test of a spell attack, and the id of its roll. */
export const ATTACK = 'spell-attack';

const DC = { label: 'DC', default: 10 };

export const VOCABULARY: Vocabulary = {
  tests: {
    fortitude: { label: 'Fortitude', needs: DC },
    reflex: { label: 'Reflex', needs: DC },
    will: { label: 'Will', needs: DC },
    [ATTACK]: { label: 'Spell attack', onlyInSpells: true },
  },
  stats: {
    spellAttack: 'Spell attack',
    rangedDefence: 'Ranged defence',
    saves: 'Saving throws',
    surgeControl: 'Surge control',
    fortitude: 'Fortitude',
    reflex: 'Reflex',
    will: 'Will',
  },
  conditions: CONDITIONS,
  meters: { wounds: 'hit points', power: 'power points' },
  protections: {},
  traits: [
    'animal',
    'construct',
    'undead',
    'mindless',
    'flying',
    'immune-fire',
    'immune-cold',
    'immune-lightning',
    'immune-drowning',
    SEALED_IN,
  ],
  level: 'level',
  units: { roundSeconds: 6 },
};

const OTHER_SPELLINGS = new Map([
  ['conjuration', 'conjuration-abjuration'],
  ['abjuration', 'conjuration-abjuration'],
  ['electromagnetism', 'electro-magnetism'],
  ['note-book', 'notebook'],
  ['standard-book', 'standard'],
]);

/** A category or a kind of book, however it is spelt: `Conjuration / Abjuration` is `conjuration-abjuration`. */
export const termSchema = idSchema.overwrite((id) => OTHER_SPELLINGS.get(id) ?? id);

export const saveSchema = oneOf(SAVES, { fort: 'fortitude', ref: 'reflex' });

export const modifiersSchema = z.strictObject({
  spellAttack: z.int().optional(),
  rangedDefence: z.int().optional(),
  saves: z.int().optional(),
  surgeControl: z.int().optional(),
});

/** Modifiers as an effect stores them. */
export function storedModifiers(modifiers: z.output<typeof modifiersSchema> | undefined) {
  return modifiers && Object.fromEntries(Object.entries(modifiers).map(([stat, by]) => [stat, by ?? 0]));
}

export function categoryLabel(category: string): string {
  if (category === 'conjuration-abjuration') return 'Conjuration/Abjuration';
  return category === 'electro-magnetism' ? 'Electro-magnetism' : labelOf(category);
}
