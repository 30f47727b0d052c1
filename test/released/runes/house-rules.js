import { bandFields, defineOption, defineTable, field } from 'spellwright/rules';
import * as z from 'zod';

export const STONE_PRICE = defineOption({
  id: 'stonePrice',
  title: 'Breath for each stone',
  summary: 'What each stone thrown costs.',
  rule: 'runes.breath',
  default: 1,
  field: field.number('Breath', { max: 5 }),
});

export const BACKLASH = defineTable({
  id: 'backlash',
  title: 'Backlash',
  summary: 'Rolled on a d6 when a rune goes badly wrong.',
  rule: 'runes.backlash',
  row: z.strictObject({ ...bandFields, name: z.string(), hours: z.int().min(1), lore: z.int() }),
  rows: [
    { upTo: 4, name: 'Ringing ears', hours: 1, lore: -1 },
    { name: 'Rune-blind', hours: 8, lore: -3 },
  ],
});
