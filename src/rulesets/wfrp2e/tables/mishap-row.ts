import * as z from 'zod';
import { checkedSteps, isInstant, readAmount, readTerm } from '../../../effects/index.ts';
import { bandFields, mentions, nameSchema, oneOf, textSchema } from '../../../engine/index.ts';
import { CHARACTERISTICS, modifiersSchema, writtenSchema } from '../records/schemas.ts';
import { CONDITION_IDS } from '../steps/conditions.ts';
import { UNITS, VOCABULARY } from '../steps/vocabulary.ts';

const GRADES = ['minor', 'major', 'catastrophic'] as const;
export type Grade = (typeof GRADES)[number];

const ANY_MAGIC = { level: 1 };

const amount = writtenSchema.refine(
  (written) => readAmount(written, ANY_MAGIC) !== undefined,
  'Expected a number or dice, such as 1, "1d10" or "Mag".',
);

const duration = writtenSchema.refine(
  (written) => !isInstant(readTerm(written, ANY_MAGIC, UNITS) ?? {}),
  'Expected a span such as "1 round", "1d10 minutes" or "until dawn".',
);

/** A result on a curse table. Each field after `text` is applied by the rules. */
export const mishapRow = z.strictObject({
  ...bandFields,
  name: nameSchema,
  text: textSchema.optional(),
  instead: oneOf(GRADES).optional().describe('Roll on this curse table instead.'),
  pick: z.boolean().optional().describe('The GM picks another result of this table.'),
  duration: duration.optional(),
  untilTest: oneOf(CHARACTERISTICS).optional().describe('It lasts until this test is passed, at one try a round.'),
  modifiers: modifiersSchema.optional(),
  condition: oneOf(CONDITION_IDS).optional(),
  wounds: amount.optional().describe('Lost whatever the Toughness and armour.'),
  withinYards: z.int().min(1).max(10_000).optional().describe('Everyone this near loses those Wounds as well.'),
  insanity: amount.optional(),
  darkLorePrice: z.int().min(0).max(100_000).optional().describe('The Lore of Chaos may now be bought at this price.'),
  burnsOut: z.boolean().optional().describe('Magic falls to 0, and returns at a point a day.'),
  rune: z.boolean().optional(),
  critical: amount.optional().describe('The value of a critical hit to a random location.'),
  summons: z.strictObject({ name: mentions('beast'), count: amount.default(1) }).optional(),
  steps: checkedSteps(VOCABULARY).optional().describe('What else befalls the caster.'),
  fatal: z.boolean().optional().describe('The caster is lost unless a Fate Point is spent.'),
});

export type Mishap = z.output<typeof mishapRow>;
