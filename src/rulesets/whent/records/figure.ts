import * as z from 'zod';
import { ADVANCED, figureFields, figureKind, nameSchema, oneOf } from '../../../engine/index.ts';
import { SOURCES } from '../ids.ts';
import { bonusSchema } from './shapes.ts';

const hits = z.int().min(0).max(1_000_000);

const itemSchema = z.strictObject({
  name: nameSchema,
  spell: nameSchema,
  level: z.int().min(0).max(500).describe('The level at which the spell works.'),
  source: oneOf(SOURCES).default('mundane'),
  charges: z.int().min(1).max(1000).optional().describe('Uses left. Left out, it is permanent.'),
});

export type ImbuedItem = z.output<typeof itemSchema>;

/** What casters and figures both have. */
export const bodyFields = {
  level: z.int().min(1).max(200).default(1),
  hits: hits.min(1).optional().describe('Concussion hits when unhurt.'),
  hitsTaken: hits.default(0),
  items: z.array(itemSchema).optional().describe('Items imbued with a spell.').meta(ADVANCED),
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
