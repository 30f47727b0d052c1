import * as z from 'zod';
import { bandFields, defineTable } from '../../../engine/index.ts';
import { bonusSchema } from '../records/shapes.ts';

const HIGHEST_STAT_FOR_EACH_BONUS = [1, 3, 5, 7, 9, 10, 15, 20, 25, 30, 69, 74, 79, 84, 89, 91, 93, 95, 97, 99, 100];

export const STAT_BONUSES = defineTable({
  id: 'statBonuses',
  title: 'Stat bonuses',
  summary: 'The bonus that each temporary stat gives, before race.',
  rule: 'whent.base.development',
  row: z.strictObject({ ...bandFields, bonus: bonusSchema }),
  rows: [
    ...HIGHEST_STAT_FOR_EACH_BONUS.map((upTo, step) => ({ upTo, bonus: step - 10 })),
    { upTo: 101, bonus: 12 },
    { bonus: 14 },
  ],
});
