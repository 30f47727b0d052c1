import * as z from 'zod';
import { fold, labelOf, nameSchema } from '../../engine/index.ts';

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

function idOf(written: string): string {
  const id = fold(written.replace(/[/&]/g, ' ')).replaceAll(' ', '-');
  return OTHER_SPELLINGS.get(id) ?? id;
}

/** A category or a kind of book, however it is spelt: `Conjuration / Abjuration` is `conjuration-abjuration`. */
export const idSchema = nameSchema.overwrite(idOf).min(1, 'A name cannot be empty.');

export const saveSchema = z.preprocess((given) => (typeof given === 'string' ? fold(given) : given), z.enum(SAVES));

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
