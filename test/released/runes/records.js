import {
  casterFields,
  casterKind,
  diceSchema,
  figureFields,
  figureKind,
  spellFields,
  spellKind,
} from 'spellwright/rules';
import * as z from 'zod';

export const FULL_BREATH = 10;

const wounds = z.int().min(0).default(8);

export const CARVER = casterKind(
  z.strictObject({
    ...casterFields,
    wounds,
    lore: z.int().min(0).default(1),
    breath: z.int().min(0).max(FULL_BREATH).default(FULL_BREATH),
    runes: z.array(z.string()).default([]),
  }),
);

export const FIGURE = figureKind(z.strictObject({ ...figureFields, wounds }));

export const RUNE = spellKind(
  z.strictObject({ ...spellFields, difficulty: z.int().min(1), damage: diceSchema.optional() }),
);
