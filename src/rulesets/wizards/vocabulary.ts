import * as z from 'zod';
import { idSchema, labelOf, oneOf } from '../../engine/index.ts';

export const HIGHEST_LEVEL = 9;

export const SAVES = ['fortitude', 'reflex', 'will'] as const;
export type Save = (typeof SAVES)[number];

/** The numbers that an effect can change. */
export const EFFECT_STATS = {
  spellAttack: 'Spell attack',
  rangedDefence: 'Ranged defence',
  saves: 'Saving throws',
  surgeControl: 'Surge control',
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
