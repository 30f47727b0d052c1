import {
  casterFields,
  casterKind,
  diceSchema,
  figureFields,
  figureKind,
  projectFields,
  refersTo,
  shown,
  spellFields,
  spellKind,
  stepFields,
  traitsField,
} from 'spellwright/rules';
import * as z from 'zod';
import { VOCABULARY } from './vocabulary.js';

export const FULL_BREATH = 10;
export const FULL_WOUNDS = 8;

const body = { wounds: z.int().min(0).default(FULL_WOUNDS), ...traitsField(VOCABULARY) };

export const CARVER = casterKind(
  z.strictObject({
    ...casterFields,
    ...projectFields(refersTo('spell')),
    ...shown({
      ...body,
      lore: z.int().min(0).default(1),
      breath: z.int().min(0).max(FULL_BREATH).default(FULL_BREATH),
      runes: z.array(refersTo('spell')).default([]),
    }),
  }),
);

export const FIGURE = figureKind(z.strictObject({ ...figureFields, ...shown(body) }));

export const RUNE = spellKind(
  z.strictObject({
    ...spellFields,
    ...shown({ difficulty: z.int().min(1), damage: diceSchema.optional(), ...stepFields(VOCABULARY) }),
  }),
);
