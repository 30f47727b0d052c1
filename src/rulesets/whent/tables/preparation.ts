import * as z from 'zod';
import { bandFields, defineTable } from '../../../engine/index.ts';
import { bonusSchema } from '../records/shapes.ts';

/** The fewest rounds in each column of the table. */
export const PREPARATION_ROUNDS = [0, 1, 2, 3, 5, 7, 9];

export const PREPARATION = defineTable({
  id: 'preparation',
  title: 'Level and preparation',
  summary:
    'By casting level less spell level: the modifier for an instantaneous spell and for 0, 1, 2, 3-4, 5-6, 7-8 and ' +
    '9 or more rounds, and the rounds after which casting is automatic.',
  rule: 'whent.base.modifiers',
  row: z.strictObject({
    ...bandFields,
    instant: bonusSchema,
    rounds: z.array(bonusSchema).length(PREPARATION_ROUNDS.length),
    automaticAfter: z.int().min(0).optional(),
  }),
  rows: [
    { upTo: -21, instant: -220, rounds: [-275, -250, -220, -215, -210, -205, -200] },
    { upTo: -16, instant: -170, rounds: [-225, -200, -170, -165, -160, -155, -150] },
    { upTo: -11, instant: -120, rounds: [-175, -150, -120, -115, -110, -105, -100] },
    { upTo: -8, instant: -95, rounds: [-150, -125, -95, -90, -85, -80, -75] },
    { upTo: -6, instant: -70, rounds: [-125, -100, -70, -65, -60, -55, -50] },
    { upTo: -5, instant: -50, rounds: [-105, -80, -50, -45, -40, -35, -30] },
    { upTo: -4, instant: -45, rounds: [-100, -75, -45, -40, -35, -30, -25] },
    { upTo: -3, instant: -40, rounds: [-95, -70, -40, -35, -30, -25, -20] },
    { upTo: -2, instant: -35, rounds: [-90, -65, -35, -30, -25, -20, -15] },
    { upTo: -1, instant: -30, rounds: [-85, -60, -30, -25, -20, -15, -10] },
    { upTo: 0, instant: 0, rounds: [-55, -30, 0, 5, 10, 15, 20], automaticAfter: 2 },
    { upTo: 1, instant: 0, rounds: [-45, -20, 0, 5, 10, 15, 20], automaticAfter: 2 },
    { upTo: 2, instant: 0, rounds: [-35, -10, 0, 5, 10, 15, 20], automaticAfter: 2 },
    { upTo: 3, instant: 5, rounds: [-30, 0, 5, 10, 15, 20, 25], automaticAfter: 1 },
    { upTo: 4, instant: 5, rounds: [-20, 0, 5, 10, 15, 20, 25], automaticAfter: 1 },
    { upTo: 5, instant: 5, rounds: [-10, 0, 5, 10, 15, 20, 25], automaticAfter: 1 },
    { upTo: 8, instant: 10, rounds: [0, 5, 10, 15, 20, 25, 30], automaticAfter: 0 },
    { instant: 15, rounds: [5, 10, 15, 20, 25, 30, 35], automaticAfter: 0 },
  ],
});

export const POWER_USED = defineTable({
  id: 'powerUsed',
  title: 'Power points used',
  summary: 'The modifier by the percentage of power points already used. Any penalty forces a maneuver.',
  rule: 'whent.base.modifiers',
  row: z.strictObject({ ...bandFields, modifier: bonusSchema }),
  rows: [{ upTo: 25, modifier: 0 }, { upTo: 50, modifier: -10 }, { upTo: 75, modifier: -20 }, { modifier: -30 }],
});
