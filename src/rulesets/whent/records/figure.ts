import * as z from 'zod';
import { figureFields, figureKind } from '../../../engine/index.ts';
import { bonusSchema } from './shapes.ts';

const hits = z.int().min(0).max(1_000_000);

/** What casters and figures both have. */
export const bodyFields = {
  level: z.int().min(1).max(200).default(1),
  hits: hits.min(1).optional().describe('Concussion hits when unhurt.'),
  hitsTaken: hits.default(0),
};

const bonus = bonusSchema.default(0);

const figureSchema = z.strictObject({
  ...figureFields,
  ...bodyFields,
  resistance: z
    .strictObject({ channeling: bonus, essence: bonus, mentalism: bonus, arcane: bonus })
    .prefault({})
    .describe('Resistance roll bonuses.'),
  telepath: z.boolean().default(false),
});

export type Figure = z.output<typeof figureSchema>;
export type Body = Omit<Figure, 'resistance' | 'telepath'>;

export const FIGURES = figureKind(figureSchema);

export const isDown = ({ hits, hitsTaken }: Body) => hits !== undefined && hitsTaken >= hits;
