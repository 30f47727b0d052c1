import * as z from 'zod';
import { defineTable, idSchema, oneOf } from '../../../engine/index.ts';
import { HIGHEST_MAGIC } from '../records/schemas.ts';

export const CAREERS = defineTable({
  id: 'careers',
  title: 'Careers',
  summary:
    'The magic that each career brings a new caster, and the most that it lets one buy. It is not checked against the rulebook.',
  rule: 'wfrp2e.new-caster',
  standIn: true,
  row: z.strictObject({
    career: idSchema,
    magic: z.int().min(0).max(HIGHEST_MAGIC),
    willPower: z.int().min(0).max(100).optional().describe('The most Will Power that can be bought, in all.'),
    petty: idSchema,
    chooses: oneOf(['arcane', 'divine']).optional().describe('The kind of lore that it gives a choice of.'),
    talents: z.array(idSchema).max(20).default([]),
  }),
  rows: [
    { career: 'apprentice-wizard', willPower: 15, magic: 1, petty: 'petty-arcane' },
    { career: 'journeyman-wizard', willPower: 25, magic: 2, petty: 'petty-arcane', chooses: 'arcane' },
    { career: 'master-wizard', willPower: 35, magic: 3, petty: 'petty-arcane', chooses: 'arcane' },
    { career: 'wizard-lord', willPower: 40, magic: 4, petty: 'petty-arcane', chooses: 'arcane' },
    { career: 'hedge-wizard', willPower: 10, magic: 1, petty: 'petty-hedge', talents: ['hedge-magic'] },
    { career: 'priest', willPower: 20, magic: 1, petty: 'petty-divine' },
    { career: 'anointed-priest', willPower: 25, magic: 2, petty: 'petty-divine', chooses: 'divine' },
    { career: 'high-priest', willPower: 30, magic: 3, petty: 'petty-divine', chooses: 'divine' },
  ],
});
