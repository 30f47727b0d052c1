import * as z from 'zod';
import { traitsField } from '../../../effects/index.ts';
import {
  ADVANCED,
  type Effect,
  type Follow,
  figureFields,
  figureKind,
  following,
  nameSchema,
  oneOf,
  refersTo,
  shown,
} from '../../../engine/index.ts';
import { followIn } from '../../../engine/references.ts';
import { SOURCES, statSchema } from '../ids.ts';
import { VOCABULARY } from '../steps/vocabulary.ts';
import { bonusSchema } from './shapes.ts';

const hits = z.int().min(0).max(1_000_000);

const modifiersSchema = z.record(statSchema, z.number());

const itemSchema = z.strictObject({
  name: nameSchema,
  spell: refersTo('spell'),
  level: z.int().min(0).max(500).describe('The level at which the spell works.'),
  source: oneOf(SOURCES).default('mundane'),
  charges: z.int().min(1).max(1000).optional().describe('Uses left. Left out, it is permanent.'),
});

export type ImbuedItem = z.output<typeof itemSchema>;

/** An effect may modify the art of a religion or order. */
function withModifiersFollowed(effect: Effect, follow: Follow): Effect {
  const modifiers = followIn(modifiersSchema, effect.modifiers, follow);
  return modifiers === effect.modifiers ? effect : { ...effect, modifiers };
}

/** What casters and figures both have. */
export const bodyFields = {
  effects: following(figureFields.effects, (effects, follow) => {
    const followed = followIn(figureFields.effects, effects, follow);
    const after = followed.map((effect) => withModifiersFollowed(effect, follow));
    return after.every((effect, index) => effect === effects[index]) ? effects : after;
  }),
  ...shown({
    level: z.int().min(1).max(200).default(1),
    hits: hits.min(1).optional().describe('Concussion hits when unhurt.'),
    hitsTaken: hits.default(0),
    defensiveBonus: bonusSchema.optional().describe('Taken from the attack roll of a bolt or ball.'),
    initiative: bonusSchema.optional().describe('Added to initiative, besides any Quickness bonus.').meta(ADVANCED),
    ...traitsField(VOCABULARY),
    items: z.array(itemSchema).optional().describe('Items imbued with a spell.').meta(ADVANCED),
  }),
};

const bonus = bonusSchema.default(0);

const figureSchema = z.strictObject({
  ...figureFields,
  ...bodyFields,
  ...shown({
    armourType: z.int().min(1).max(20).default(1),
    resistance: z
      .strictObject({ channeling: bonus, essence: bonus, mentalism: bonus, arcane: bonus })
      .prefault({})
      .describe('Resistance roll bonuses.'),
    telepath: z.boolean().default(false),
  }),
});

export type Figure = z.output<typeof figureSchema>;
export type Body = Omit<Figure, 'armourType' | 'resistance' | 'telepath'>;

export const FIGURES = figureKind(figureSchema);

export const isDown = ({ hits, hitsTaken }: Body) => hits !== undefined && hitsTaken >= hits;
