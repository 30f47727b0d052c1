import * as z from 'zod';
import { defineTable, diceSchema, nameSchema } from '../../../engine/index.ts';
import { saveSchema, termSchema } from '../vocabulary.ts';

export const CANTRIPS = defineTable({
  id: 'cantrips',
  title: 'Disciplines and their attack cantrips',
  summary: 'The categories of magic, and how each attacks. A row with no effect has no attack cantrip.',
  rule: 'wizards.cantrip-table',
  row: z.strictObject({
    category: termSchema,
    effect: nameSchema.optional(),
    damage: diceSchema.default('d4'),
    save: saveSchema.optional().describe('Made with advantage, in place of a spell attack.'),
  }),
  rows: [
    { category: 'alteration', effect: 'a ball of stone' },
    { category: 'conjuration-abjuration', effect: 'a ball of stone' },
    { category: 'divination' },
    { category: 'electro-magnetism', effect: 'an electric spark' },
    { category: 'elemental', effect: 'a ball of fire or ice' },
    { category: 'emotion', effect: 'a psychic blow', save: 'will' },
    { category: 'force', effect: 'a ball of force' },
  ],
});
