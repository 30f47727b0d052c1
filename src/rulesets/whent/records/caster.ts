import * as z from 'zod';
import {
  ADVANCED,
  casterFields,
  casterKind,
  following,
  mentions,
  nameSchema,
  namesOf,
  oneOf,
  projectFields,
  refersTo,
  shown,
  textSchema,
} from '../../../engine/index.ts';
import {
  ARCHMAGE,
  CASTER_TYPES,
  followRace,
  HELMETS,
  idOf,
  isArt,
  SKILL_CLASSES,
  SOURCES,
  sourceDrawnBy,
  VOICES,
} from '../ids.ts';
import { taskSchema } from '../memory/tasks.ts';
import { STANDARD_RACES } from '../tables/races.ts';
import { bodyFields } from './figure.ts';
import {
  artSchema,
  bonusSchema,
  costSchema,
  idLike,
  MOST_RANKS,
  planeSchema,
  ranksSchema,
  skillList,
  skillSchema,
} from './shapes.ts';
import { spellChangesSchema } from './spell.ts';

const TALENTS = [ARCHMAGE, 'wound-transfer', 'plane-access', 'telepathy'];

const STANDARD_RACE_IDS = namesOf(STANDARD_RACES.rows).map(idOf);

/** A race of the base game is stored by its id, and any other by its name. */
const asStored = (name: string) => (STANDARD_RACE_IDS.includes(idOf(name)) ? idOf(name) : name);

const raceName = following(nameSchema, (race, follow) => {
  const followed = followRace(race, follow);
  return followed === race ? race : asStored(followed);
})
  .overwrite(asStored)
  .meta({ examples: STANDARD_RACE_IDS });

const pietySchema = z.int().min(-1_000_000).max(1_000_000);
const stat = z.int().min(1).max(150).default(50);
const pounds = z.number().min(0).max(10_000).default(0);
const points = z.int().min(0).max(1_000_000);
const spellNames = z.array(refersTo('spell')).max(5_000).default([]);

export const statsSchema = z
  .strictObject({ ag: stat, co: stat, me: stat, re: stat, sd: stat, em: stat, in: stat, pr: stat, qu: stat, st: stat })
  .prefault({});

const gearSchema = z.strictObject({
  fetish: z.boolean().default(true).describe('Carries a focus for mundane magic.'),
  hands: z.int().min(0).max(2).default(1).describe('Free hands.'),
  voice: oneOf(VOICES).default('whisper'),
  helmet: oneOf(HELMETS).default('none'),
  armourType: z.int().min(1).max(20).default(1),
  livingPounds: pounds,
  organicPounds: pounds,
  inorganicPounds: pounds,
});

const pactSchema = z.strictObject({
  terms: textSchema.optional(),
  ...shown({
    patron: mentions('religion'),
    permitsBothArts: z.boolean().default(true).describe('The master allows both Witchcraft and Sorcery.'),
    religionCeiling: z.boolean().default(false).describe('Religion ranks limit Divine Drawing, as for a priest.'),
    piety: pietySchema.optional().describe('Standing with the patron, for a priest of another god.'),
  }),
});

const ritualSchema = z.strictObject({
  name: nameSchema,
  level: z.int().min(1).max(200),
  skills: skillList,
  spell: refersTo('spell').optional().describe('The spell whose effect it has.'),
  limiter: skillSchema.optional(),
  recipe: z.boolean().default(false),
});

const formingSchema = z
  .array(
    z.strictObject({
      art: artSchema,
      ranks: ranksSchema.default(0),
      /** It came with a similar art, and was not chosen. */
      unchosen: z.boolean().optional().meta({ managed: true }),
    }),
  )
  .max(100)
  .refine((arts) => new Set(arts.map(({ art }) => art)).size === arts.length, 'An art is listed twice.');

const skillsSchema = z
  .record(skillSchema, z.number().min(0).max(MOST_RANKS).multipleOf(0.5))
  .superRefine((skills, context) => {
    for (const id of Object.keys(skills)) {
      const home = isArt(id) ? 'forming' : sourceDrawnBy(id) && 'drawing';
      if (home) context.addIssue({ code: 'custom', message: `This belongs under "${home}".`, path: [id] });
    }
  });

/** Forms fold these away. */
const seldom = <Schema extends z.ZodType>(schema: Schema) => schema.meta(ADVANCED);

const casterSchema = z.strictObject({
  ...casterFields,
  ...bodyFields,
  ...projectFields(taskSchema),
  ...shown({
    race: raceName.default('common-men'),
    casterType: oneOf(CASTER_TYPES).default('pure'),
    profession: seldom(refersTo('profession').optional()),
    stats: statsSchema.describe('Temporary stats, not bonuses.'),
    talents: z.array(idLike(TALENTS)).max(50).default([]),
    drawing: z
      .strictObject({ mundane: ranksSchema.default(0), divine: ranksSchema.default(0), arcane: ranksSchema.default(0) })
      .prefault({}),
    forming: formingSchema.default([]).describe('Arts in slot order.'),
    skills: skillsSchema.default({}).describe('Ranks.'),
    skillBonuses: seldom(
      z.record(skillSchema, bonusSchema).default({}).describe('From items, profession and the like.'),
    ),
    skillCosts: seldom(z.record(skillSchema, costSchema).default({})),
    skillClasses: seldom(z.record(skillSchema, oneOf(SKILL_CLASSES)).default({})),
    everymanPlane: seldom(planeSchema.optional().describe('The one plane whose lore comes easily.')),
    specialistPlane: seldom(planeSchema.optional().describe('The element that an elementalist specialises in.')),

    spells: spellNames.describe('Known patterns.'),
    recallable: seldom(spellNames),
    studiable: seldom(spellNames),
    learnedUnder: seldom(
      z
        .record(mentions('spell'), artSchema)
        .default({})
        .describe('The art in whose slots a pattern sits, where several could form it.'),
    ),
    variations: seldom(
      z
        .array(
          z.strictObject({ spell: refersTo('spell'), variation: nameSchema, changes: spellChangesSchema.optional() }),
        )
        .default([]),
    ),
    rituals: seldom(z.array(ritualSchema).max(500).default([]).describe('Rituals kept ready to perform.')),

    spent: seldom(
      z
        .strictObject({ mundane: points.default(0), divine: points.default(0), arcane: points.default(0) })
        .prefault({})
        .describe('Power points used from each source.'),
    ),
    recoverFirst: seldom(oneOf(SOURCES).optional()),
    /** Waking time towards the next power point. Unlike rest, casting does not break it. */
    activeSeconds: z.int().min(0).default(0).meta({ managed: true }),
    /** The moment from which a spell can be prepared, after the last one of a fight. */
    freeFrom: z.int().optional().meta({ managed: true }),
    gear: seldom(gearSchema.prefault({}).describe('What is usually worn and held.')),
    herbs: seldom(points.optional().describe('Doses for Herbalism. Left out, they are not counted.')),

    religion: refersTo('religion').optional(),
    piety: pietySchema.default(0),
    formerPiety: seldom(
      z.record(mentions('religion'), pietySchema).optional().describe('Standing with gods once served.'),
    ),
    favour: seldom(
      z
        .strictObject({ multiplier: z.number().min(0).max(100).default(1), castingBonus: bonusSchema.default(0) })
        .prefault({}),
    ),
    pact: seldom(pactSchema.optional()),
    corruption: seldom(points.default(0)),

    developmentPoints: seldom(points.optional().describe('Left to spend this level. Left out, nothing is counted.')),
    owedPoints: seldom(points.default(0).describe('Due first at the next level, for patterns kept from tomes.')),
    boughtThisLevel: z.record(skillSchema, z.int().min(0)).default({}).meta({ managed: true }),
    partPaid: z.record(skillSchema, points).default({}).meta({ managed: true }),
  }),
});

export type Caster = z.output<typeof casterSchema>;
export type Gear = Caster['gear'];

export const CASTERS = casterKind(casterSchema);
