import * as z from 'zod';
import { bandFields, defineTable } from '../../../engine/index.ts';

const points = z.int().min(0).max(1000);

const row = (upTo: number | undefined, attack: number, force: number, passive: number, utility: number, info = 0) => ({
  upTo,
  attack,
  force,
  passive,
  utility,
  informational: info,
});

export const CORRUPTION_POINTS = defineTable({
  id: 'corruptionPoints',
  title: 'Corruption points',
  summary: 'By the failure roll and the type of spell. "Attack" is BE and DE, and "force" is E and F.',
  rule: 'whent.base.corruption',
  row: z.strictObject({
    ...bandFields,
    attack: points,
    force: points,
    passive: points,
    utility: points,
    informational: points,
  }),
  rows: [
    row(60, 0, 0, 0, 0),
    row(65, 1, 0, 0, 0),
    row(75, 2, 1, 0, 0),
    row(85, 6, 2, 1, 0),
    row(100, 8, 6, 2, 0),
    row(150, 10, 8, 2, 1),
    row(175, 12, 10, 3, 1),
    row(190, 14, 12, 3, 2, 1),
    row(200, 16, 13, 4, 2, 1),
    row(300, 18, 14, 4, 3, 1),
    row(undefined, 20, 15, 5, 3, 1),
  ],
});
