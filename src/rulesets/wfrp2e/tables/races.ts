import * as z from 'zod';
import { defineTable, diceSchema, idSchema } from '../../../engine/index.ts';
import { CHARACTERISTICS } from '../records/schemas.ts';

const byD10 = (least: number) => z.array(z.int().min(least).max(100)).length(10).describe('For each face of a d10.');

export const RACES = defineTable({
  id: 'races',
  title: 'Races',
  summary: 'The numbers with which a new caster starts. They are not checked against the rulebook.',
  rule: 'wfrp2e.new-caster',
  standIn: true,
  row: z.strictObject({
    race: idSchema,
    roll: diceSchema.describe('For each characteristic.'),
    bonuses: z.partialRecord(z.enum(CHARACTERISTICS), z.int().min(-50).max(50)).default({}),
    wounds: byD10(1),
    fatePoints: byD10(0),
  }),
  rows: [
    {
      race: 'human',
      roll: '2d10+20',
      wounds: [10, 10, 10, 11, 11, 11, 12, 12, 12, 13],
      fatePoints: [2, 2, 2, 2, 3, 3, 3, 3, 3, 3],
    },
    {
      race: 'elf',
      roll: '2d10+20',
      bonuses: { bs: 10, ag: 10 },
      wounds: [9, 9, 9, 10, 10, 10, 11, 11, 11, 12],
      fatePoints: [1, 1, 1, 1, 2, 2, 2, 2, 2, 2],
    },
  ],
});
