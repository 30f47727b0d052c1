import * as z from 'zod';
import { defineTable, idSchema, oneOf } from '../../../engine/index.ts';
import { HIGHEST_MAGIC } from '../records/schemas.ts';

export const CAREERS = defineTable({
  id: 'careers',
  title: 'Careers',
  summary: 'The magic that each career brings a new caster. It is not checked against the rulebook.',
  rule: 'wfrp2e.new-caster',
  standIn: true,
  row: z.strictObject({
    career: idSchema,
    magic: z.int().min(0).max(HIGHEST_MAGIC),
    petty: idSchema,
    chooses: oneOf(['arcane', 'divine']).optional().describe('The kind of lore that it gives a choice of.'),
    talents: z.array(idSchema).max(20).default([]),
  }),
  rows: [
    { career: 'apprentice-wizard', magic: 1, petty: 'petty-arcane' },
    { career: 'journeyman-wizard', magic: 2, petty: 'petty-arcane', chooses: 'arcane' },
    { career: 'master-wizard', magic: 3, petty: 'petty-arcane', chooses: 'arcane' },
    { career: 'wizard-lord', magic: 4, petty: 'petty-arcane', chooses: 'arcane' },
    { career: 'hedge-wizard', magic: 1, petty: 'petty-hedge', talents: ['hedge-magic'] },
    { career: 'priest', magic: 1, petty: 'petty-divine' },
    { career: 'anointed-priest', magic: 2, petty: 'petty-divine', chooses: 'divine' },
    { career: 'high-priest', magic: 3, petty: 'petty-divine', chooses: 'divine' },
  ],
});
