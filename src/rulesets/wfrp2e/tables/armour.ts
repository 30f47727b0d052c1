import * as z from 'zod';
import { defineTable, oneOf } from '../../../engine/index.ts';

export const ARMOUR = defineTable({
  id: 'armour',
  title: 'Armour',
  summary: 'What armour takes from a Casting Roll, and its points for a wearer whose sheet gives none.',
  rule: 'wfrp2e.base.armour',
  row: z.strictObject({
    worn: oneOf(['light', 'medium', 'heavy', 'shield']),
    penalty: z.int().min(0).max(100),
    points: z.int().min(0).max(50).default(0),
  }),
  rows: [
    { worn: 'light', penalty: 1, points: 1 },
    { worn: 'medium', penalty: 3, points: 3 },
    { worn: 'heavy', penalty: 5, points: 5 },
    { worn: 'shield', penalty: 1 },
  ],
});
