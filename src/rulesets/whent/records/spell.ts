import * as z from 'zod';
import { diceSchema, nameSchema, oneOf, spellFields, spellKind } from '../../../engine/index.ts';
import { idOf, idSchema, PRIME_ELEMENTS } from '../ids.ts';
import { bonusSchema, planeSchema, ranksSchema, skillList, skillSchema, spellArtSchema } from './shapes.ts';

/** Rolemaster's classes: elemental, ball, directed, force, passive, utility and informational. */
export const SPELL_TYPES = ['E', 'BE', 'DE', 'F', 'P', 'U', 'I'] as const;

export const TAGS = [
  'animating',
  'arcanist-only',
  'energy',
  'fire',
  'lightning',
  'material',
  'no-fetish',
  'plane-access',
  'spirits',
  'star-chart',
  'true-name',
  'wall',
  'weather',
  'wound-transfer',
] as const;

const asWritten = z.union([z.string().max(200), z.number()]).transform(String);

export const spellSchema = z.strictObject({
  ...spellFields,
  art: spellArtSchema,
  level: z.int().min(1).max(200),
  type: z
    .preprocess((type) => (typeof type === 'string' ? type.trim().toUpperCase() : type), z.enum(SPELL_TYPES))
    .default('U')
    .describe('Elemental, ball, directed, force, passive, utility or informational. Force spells can be resisted.'),
  instantaneous: z.boolean().default(false),
  free: z.boolean().default(false).describe('Costs no power points.'),
  selfOnly: z.boolean().optional().describe('Touches only the caster. Healing spells do, unless you say otherwise.'),
  series: nameSchema.optional().describe('Lower spells of the same series must be learned first.'),
  range: asWritten.optional(),
  duration: asWritten.optional().describe('Such as "1 min/level", "concentration" or "permanent".'),
  area: asWritten.optional(),
  tags: z.array(oneOf(TAGS)).default([]),
  skill: skillSchema.optional().describe('The fitting lore, technique or aid, where the art offers a choice.'),
  plane: planeSchema.optional().describe('The element that it draws on, or the plane that it summons from.'),
  crafts: skillList.describe('One craft caps the casting level. Several must together exceed the level.'),
  caps: skillList.describe('Further skills that cap the casting level.'),
  requires: z
    .record(skillSchema, ranksSchema)
    .default({})
    .describe('Ranks without which it cannot be learned or cast.'),
  arcanistBonus: bonusSchema.optional().describe('Added to the maneuver of a caster with Archmage Ability.'),
  heals: diceSchema.optional().describe('Hits healed.'),
  grants: z.record(idSchema, bonusSchema).default({}).describe('Bonuses while it lasts, such as meditation: 10.'),
});

/** What a god may vary in a spell. */
export const spellChangesSchema = spellSchema
  .pick({ range: true, duration: true, area: true, heals: true })
  .extend({ grants: z.record(idSchema, bonusSchema).optional() });

export type Spell = z.output<typeof spellSchema>;
export type SpellType = Spell['type'];
export type Tag = (typeof TAGS)[number];

export const SPELLS = spellKind(spellSchema);

export function isSelfOnly(spell: Spell): boolean {
  return spell.selfOnly ?? (spell.art === 'healing' && !spell.tags.includes('wound-transfer'));
}

const ELEMENTS = [...PRIME_ELEMENTS, 'light', 'dark', 'lightning'];

/** The plane that a spell names. For an elemental spell with none, a tag or its name may tell. */
export function planeOf({ art, name, plane, tags }: Spell): string | undefined {
  if (plane !== undefined || art !== 'elements') return plane;
  const words = [...tags, ...idOf(name).split('-')].map((word) => word.replace(/(ball|bolt|wall)$/, ''));
  return words.find((word) => ELEMENTS.includes(word));
}

/** The series that a spell names, or else its name without a closing numeral: Sleep V and Sleep VII are one. */
export const seriesOf = ({ name, series }: Spell) => series ?? name.replace(/\s+([IVXL]+|\d+)$/, '');

/** Crafters and runists put their magic into a thing, which lasts beside any others that they have made. */
export const makesAThing = ({ art, type }: Spell) => (art === 'magic-crafting' || art === 'runist') && type !== 'F';

/** A spell of an art that always rests on a craft, for which none is named. */
export const lacksCraft = ({ art, crafts }: Spell) =>
  crafts.length === 0 && ['alchemy', 'magic-crafting', 'runist'].includes(art);
