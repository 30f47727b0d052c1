import * as z from 'zod';
import { defineTable, nameSchema } from '../../../engine/index.ts';
import { termSchema } from '../vocabulary.ts';

const bookKindSchema = z.strictObject({
  kind: termSchema,
  gold: z.int().min(0),
  days: z.int().min(0).max(36_500),
  size: nameSchema.optional(),
  pages: z.int().min(1),
  pagesPerPoint: z.int().min(1),
  saveBonus: z.int(),
  saveNote: nameSchema.optional(),
});

export type BookKind = z.output<typeof bookKindSchema>;

export const BOOK_KINDS = defineTable({
  id: 'books',
  title: 'Kinds of spell book',
  summary: 'What each kind takes to make, how much it holds and how well it saves.',
  rule: 'wizards.book-standard',
  row: bookKindSchema,
  rows: [
    { kind: 'standard', gold: 200, days: 30, size: '12 × 15 × 3 inches', pages: 200, pagesPerPoint: 1, saveBonus: 4 },
    {
      kind: 'notebook',
      gold: 50,
      days: 14,
      size: '8 × 12 × 1 inches',
      pages: 80,
      pagesPerPoint: 2,
      saveBonus: 0,
      saveNote: 'as for leather',
    },
  ],
});
