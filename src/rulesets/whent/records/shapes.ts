import * as z from 'zod';
import { following, oneOf } from '../../../engine/index.ts';
import { suggest } from '../../../engine/names.ts';
import { ART_IDS, followId, idSchema, isArt, STATS, UNFOCUSED } from '../ids.ts';

import { NAMED_SKILLS, PLANES } from '../skills.ts';

export const MOST_RANKS = 500;

/** Any name, with some for a form to suggest. They go on its input, as zod drops a transform's own examples. */
export const idLike = (examples: readonly string[]) => idSchema.in.meta({ examples }).pipe(idSchema);

export const ranksSchema = z.int().min(0).max(MOST_RANKS);
export const bonusSchema = z.int().min(-1000).max(1000);
export const skillSchema = following(idLike(NAMED_SKILLS), followId);
export const planeSchema = idLike(PLANES);
export const skillList = z.array(skillSchema).max(50).default([]);
export const bonusByStat = z.partialRecord(oneOf(STATS), bonusSchema).default({});

/** The price of each rank that can be bought in one level: `3/3` is two ranks at 3 each. */
export const costSchema = z
  .union([z.string(), z.int()])
  .transform((cost) => String(cost).replaceAll(' ', ''))
  .refine((cost) => /^\d{1,3}(\/\d{1,3}){0,9}$/.test(cost), 'Write a cost like 4, 3/3 or 2/2/2.');

function artOrOneOf(others: readonly string[]) {
  const known = [...ART_IDS, ...others];
  return following(idLike(known), followId)
    .superRefine((id, context) => {
      if (isArt(id) || others.includes(id)) return;
      context.addIssue({ code: 'custom', message: `There is no art called "${id}". ${suggest(id, known)}` });
    })
    .describe(
      'An art or path. For one of your own, write divine- or mystic- before the name of its religion or variant.',
    );
}

export const artSchema = artOrOneOf([]);
export const spellArtSchema = artOrOneOf([UNFOCUSED]);
