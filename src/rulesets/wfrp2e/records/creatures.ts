import * as z from 'zod';
import { traitsField } from '../../../effects/index.ts';
import {
  ADVANCED,
  type CreatureKinds,
  casterFields,
  casterKind,
  figureFields,
  figureKind,
  idSchema,
  nameSchema,
  namingIngredient,
  oneOf,
  refersTo,
  shown,
} from '../../../engine/index.ts';
import { SKILLS, VOCABULARY } from '../steps/vocabulary.ts';
import { CAREERS } from '../tables/careers.ts';
import { RACES } from '../tables/races.ts';
import { HIGHEST_MAGIC, LORE_IDS, TALENTS } from './schemas.ts';

const ARMOURS = ['none', 'light', 'medium', 'heavy'] as const;
export const LARGEST_COUNT = 1_000_000_000;
const USUAL_WOUNDS = 10;
export const MOST_WOUNDS = 1000;

export const HIGHEST_PERCENT = 200;

const percent = z.int().min(0).max(HIGHEST_PERCENT).default(30);
const points = z.int().min(0).max(50);
const count = z.int().min(0).max(LARGEST_COUNT);
const clockReading = z.int().optional().meta({ managed: true });

/** What a spell needs to know of anyone it touches. */
const bodyFields = {
  profile: z
    .strictObject({
      ws: percent,
      bs: percent,
      s: percent,
      t: percent,
      ag: percent,
      int: percent,
      wp: percent,
      fel: percent,
    })
    .prefault({}),
  wounds: z.int().min(0).max(MOST_WOUNDS).optional().describe('Wounds left. Full, if left out.'),
  maxWounds: z.int().min(1).max(MOST_WOUNDS).optional().meta(ADVANCED),
  armour: oneOf(ARMOURS).default('none').describe('Leather is light, any mail is medium, any plate is heavy.'),
  armourPoints: z
    .preprocess(
      (all) => (typeof all === 'number' ? { head: all, arms: all, body: all, legs: all } : all),
      z.strictObject({
        head: points.default(0),
        arms: points.default(0),
        body: points.default(0),
        legs: points.default(0),
      }),
    )
    .optional()
    .describe('Left out, light armour gives 1 all over, medium 3 and heavy 5.')
    .meta(ADVANCED),
  shield: z.boolean().default(false),
  canParry: z
    .boolean()
    .default(false)
    .describe('Has an off-hand weapon or a parrying stance. A shield also serves.')
    .meta(ADVANCED),
  skills: z
    .array(idSchema.meta({ examples: [...Object.keys(SKILLS), 'speak-arcane-language'] }))
    .max(200)
    .optional()
    .describe('Such as Channelling, Magical Sense or Dodge Blow. List one twice for +10, three times for +20.'),
  ...traitsField(VOCABULARY),
  attacks: points.optional().describe('1, if left out.').meta(ADVANCED),
  movement: points.optional().describe('4, if left out.').meta(ADVANCED),
  flying: points.optional().describe('Flying Movement.').meta(ADVANCED),
  helpless: z
    .boolean()
    .default(false)
    .describe('Bound or asleep: cannot leap clear or fend off a touch.')
    .meta(ADVANCED),
  dodgedAt: clockReading,
  parriedAt: clockReading,
};

/** Either of the two numbers stands in for the other. */
function withWounds<T extends { wounds?: number | undefined; maxWounds?: number | undefined }>(creature: T) {
  const maxWounds = creature.maxWounds ?? (creature.wounds || USUAL_WOUNDS);
  return { ...creature, wounds: creature.wounds ?? maxWounds, maxWounds };
}

const figureSchema = z.strictObject({ ...figureFields, ...shown(bodyFields) }).transform(withWounds);

const casterSchema = z
  .strictObject({
    ...casterFields,
    ...shown({
      career: z
        .string()
        .trim()
        .max(100)
        .meta({ examples: CAREERS.rows.map(({ career }) => career) })
        .optional()
        .meta(ADVANCED),
      race: z
        .string()
        .trim()
        .max(100)
        .meta({ examples: RACES.rows.map(({ race }) => race) })
        .optional()
        .meta(ADVANCED),
      magic: z.int().min(0).max(HIGHEST_MAGIC).default(1),
      ...bodyFields,
      talents: z
        .array(idSchema.meta({ examples: [...TALENTS] }))
        .max(200)
        .default([])
        .describe('Such as aethyric-attunement or dark-magic.'),
      lores: z
        .array(nameSchema.meta({ examples: LORE_IDS }))
        .max(50)
        .default([])
        .describe('Such as fire or petty-arcane. Each gives all its spells.'),
      spells: z
        .array(refersTo('spell'))
        .max(2000)
        .default([])
        .describe('Single spells and rituals, known without their lore.'),
      divine: z.boolean().optional().describe('A priest. Left out, it follows from the lores.').meta(ADVANCED),
      ingredients: z
        .record(namingIngredient(nameSchema, { orSpell: true }), count)
        .optional()
        .describe('How many are carried, by spell or by ingredient. Left out, nobody counts.')
        .meta(ADVANCED),
      gold: count.optional().describe('Gold crowns. Left out, nobody counts.').meta(ADVANCED),
      experience: count.optional().describe('Experience to spend. Left out, nobody counts.'),
      willPowerBought: z
        .int()
        .min(0)
        .max(HIGHEST_PERCENT)
        .optional()
        .describe('How much of Will Power came from advances.')
        .meta(ADVANCED),
      insanityPoints: count.default(0),
      disorders: z.array(z.string().max(200)).default([]).meta(ADVANCED),
      fatePoints: count.default(0).meta(ADVANCED),
      runes: count.default(0).describe('Marks of Chaos left by curses. The thirteenth claims the soul.').meta(ADVANCED),
      darkLorePrice: count
        .optional()
        .describe('The price at which a curse has offered the Lore of Chaos.')
        .meta(ADVANCED),
      circle: refersTo('spell').optional().meta({ managed: true }),
      casting: z
        .strictObject({
          spell: refersTo('spell'),
          readyAt: z.int(),
          halfActions: z.int().min(1),
          channelled: z.boolean(),
        })
        .optional()
        .meta({ managed: true }),
      castAt: clockReading,
      spent: z
        .strictObject({ at: z.int(), halfActions: z.int().min(1) })
        .optional()
        .meta({ managed: true }),
    }),
  })
  .transform(withWounds);

export type Figure = z.output<typeof figureSchema>;
export type Caster = z.output<typeof casterSchema>;

export const FIGURES = figureKind(figureSchema);
export const CASTERS = casterKind(casterSchema);
export const CREATURES: CreatureKinds<Figure> = { casters: CASTERS, figures: FIGURES };

export function isCaster(creature: Figure): creature is Caster {
  return 'magic' in creature;
}
