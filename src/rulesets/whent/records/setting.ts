// What the text leaves to each GM's world.
import * as z from 'zod';
import { nameSchema, noteFields, oneOf, recordKind, shown, textSchema } from '../../../engine/index.ts';
import { CASTER_TYPES, SKILL_CLASSES, SOURCES, STATS, sourceDrawnBy, statSchema } from '../ids.ts';
import { artSchema, bonusByStat, bonusSchema, costSchema, planeSchema, skillList, skillSchema } from './shapes.ts';

const notes = noteFields(textSchema.optional());
const perRank = (title: string) => z.number().min(0).max(100).meta({ title });
const progression = z.tuple([
  perRank('Ranks 1–10'),
  perRank('Ranks 11–20'),
  perRank('Ranks 21–30'),
  perRank('Above 30'),
]);
const resistance = bonusSchema.default(0);

export const raceSchema = z.strictObject({
  ...shown({
    name: nameSchema,
    stats: bonusByStat.describe('Added to stat bonuses.'),
    divine: progression.default([6, 5, 4, 3]).describe('Power points for each rank.'),
    mundane: progression,
    essence: progression.describe('The progression of Arcane Drawing.'),
    arcane: progression.optional().describe('Replaces it if a house rule gives Arcane Drawing its own progression.'),
    resistance: z.strictObject({ essence: resistance, channeling: resistance, mentalism: resistance }).prefault({}),
    elder: z.boolean().default(false).describe('Born with Archmage Ability.'),
    meditationBonus: bonusSchema.default(0),
  }),
  ...notes,
});

export const religionSchema = z.strictObject({
  ...shown({
    name: nameSchema,
    skill: statSchema
      .refine((id) => !sourceDrawnBy(id), 'A Drawing cannot be its own limit.')
      .default('religion')
      .describe('The Religion skill of this faith.'),
    ceiling: z.boolean().default(true).describe('Divine Drawing cannot pass that skill.'),
    drawingCaps: skillList.describe('Skills that cap every spell that the god fuels.'),
    artCaps: skillList.describe('Skills that cap its own Divine art.'),
    fuels: z.array(artSchema).optional().describe('The other arts that the god will fuel. Left out, all of them.'),
    planes: z
      .array(planeSchema)
      .max(50)
      .default([])
      .describe('Planes besides the Prime that its conjurers may summon from.'),
    strictures: z.array(z.string().max(500)).max(50).default([]),
    toleratesOtherDrawing: z.boolean().default(false),
    woundTransfer: z.boolean().default(false).describe('Its healers can take on the wounds of others.'),
    rituals: z.boolean().default(false).describe('Its priests perform rituals: the god demands them, or is no entity.'),
  }),
  ...notes,
});

const variantSchema = z.strictObject({
  ...shown({
    name: nameSchema,
    stat: oneOf(STATS).default('sd'),
    caps: skillList.describe('Skills that cap it, besides Meditation.'),
    casterTypes: z.array(oneOf(CASTER_TYPES)).default(['semi']).describe('Whom the order accepts.'),
  }),
  ...notes,
});

const professionSchema = z.strictObject({
  ...shown({
    name: nameSchema,
    casterType: oneOf(CASTER_TYPES),
    drawingCosts: z.partialRecord(oneOf(SOURCES), costSchema).default({}),
    formingCosts: z.array(costSchema).length(5).optional().describe('For slots 1 to 4, then all others.'),
    skillCosts: z.record(skillSchema, costSchema).default({}),
    skillBonuses: z.record(skillSchema, bonusSchema).optional().describe('Added to arts, Drawing and other skills.'),
    skillClasses: z.record(skillSchema, oneOf(SKILL_CLASSES)).default({}),
    essentialSkills: skillList.describe(
      'Compared between professions under the house rule on drifting from a profession.',
    ),
  }),
  ...notes,
});

export type Race = z.output<typeof raceSchema>;
export type Religion = z.output<typeof religionSchema>;
export type Profession = z.output<typeof professionSchema>;

export const RACES = recordKind({ id: 'race', section: 'races', schema: raceSchema });
export const RELIGIONS = recordKind({ id: 'religion', section: 'religions', schema: religionSchema });
export const VARIANTS = recordKind({ id: 'variant', section: 'variants', schema: variantSchema });
export const PROFESSIONS = recordKind({ id: 'profession', section: 'professions', schema: professionSchema });
