import * as z from 'zod';
import { cached } from '../dice/index.ts';
import { fold } from './names.ts';
import { nameSchema, textSchema } from './parse.ts';

/** Every record has a name, which is its identity within its kind. */
export interface Named {
  readonly name: string;
}

export interface RecordKind<T extends Named = Named> {
  /** Singular, as in messages: `caster`. */
  readonly id: string;
  /** The section of a scene that lists such records. Records of a kind without one are made only by actions. */
  readonly section?: string;
  /** Strict, and stable: a parsed record must parse to itself. */
  readonly schema: z.ZodType<T>;
  /** Set when each record is named after a caster or figure, and is removed with them. */
  readonly followsCreature?: boolean;
  keyOf(name: string): string;
  /** Where fields follow from one another, makes those that an edit left alone give way to those that it changed. */
  followEdit?(edited: Readonly<Record<string, unknown>>, before: T): object;
  /** What the players of these creatures know of a record. Without it, players see the record whole. */
  knownTo?(record: T, creatures: readonly string[]): T | undefined;
}

export function recordKind<T extends Named>(definition: Omit<RecordKind<T>, 'keyOf'>): RecordKind<T> {
  return { ...definition, keyOf: cached((name: string) => `${definition.id}/${fold(name)}`) };
}

export function kindOfKey(key: string): string {
  return key.slice(0, key.indexOf('/'));
}

const effectSchema = z.strictObject({
  name: nameSchema,
  rule: z.string().default('core.effects'),
  /** Effects that share a link end together, as when one upkeep holds a spell on several targets. */
  link: z.string().optional(),
  by: nameSchema.optional(),
  /** Seconds on the campaign's clock. */
  endsAt: z.int().optional(),
  /** What ends an effect that the clock does not, such as `dispelled`. */
  until: textSchema.optional(),
  /** Changes to the bearer's numbers, by the rule set's own names for them. */
  modifiers: z.record(z.string(), z.number()).optional(),
  tags: z.array(z.string()).optional(),
  /** Due from the bearer at the start of each period. The effect ends if it is not paid. */
  upkeep: z.strictObject({ cost: z.number().min(0), everySeconds: z.int().min(1), dueAt: z.int() }).optional(),
  note: textSchema.optional(),
});

export type Effect = z.output<typeof effectSchema>;

const projectSchema = z.strictObject({
  name: z.string().min(1).max(300),
  rule: z.string(),
  seconds: z.int().min(0),
  doneSeconds: z.int().min(0).default(0),
  /** What the rule set needs to know when the work is finished. */
  task: z.json(),
});

export type Project = z.output<typeof projectSchema>;

/** The fields that the engine needs of anyone a spell can touch. Spread them into a figure's schema. */
export const figureFields = {
  name: nameSchema,
  side: z.enum(['party', 'foe', 'neutral']).default('foe'),
  hidden: z.boolean().default(false).describe('Players do not see it at all.'),
  notes: textSchema.optional(),
  effects: z.array(effectSchema).default([]).meta({ managed: true }),
};

/** The fields that the engine needs of a caster. Spread them into a caster's schema. */
export const casterFields = {
  ...figureFields,
  side: z.enum(['party', 'foe', 'neutral']).default('party'),
  /** What the caster has been doing without a break. `carry` is the rule set's, and lapses with the activity. */
  activity: z
    .strictObject({ name: z.string(), seconds: z.int().min(0), carry: z.number().optional() })
    .optional()
    .meta({ managed: true }),
  projects: z.array(projectSchema).default([]).meta({ managed: true }),
};

/** The fields that every rule set's spells have. Spread them into a spell's schema. */
export const spellFields = {
  name: nameSchema,
  page: z
    .union([z.string().max(100), z.int()])
    .optional()
    .describe('Where to look it up.'),
  notes: textSchema.optional().describe('Your own notes, shown when it is cast.'),
  description: textSchema.optional(),
};

type Shaped<Fields extends z.ZodRawShape> = z.output<z.ZodObject<Fields>>;
export type Creature = Shaped<typeof figureFields>;
export type BaseCaster = Shaped<typeof casterFields>;
export type BaseSpell = Shaped<typeof spellFields>;

export const casterKind = <T extends BaseCaster>(schema: z.ZodType<T>) =>
  recordKind({ id: 'caster', section: 'casters', schema });
export const figureKind = <T extends Creature>(schema: z.ZodType<T>) =>
  recordKind({ id: 'figure', section: 'figures', schema });
export const spellKind = <T extends BaseSpell>(schema: z.ZodType<T>) =>
  recordKind({ id: 'spell', section: 'spells', schema });

/** The campaign's one clock, in seconds from the first midnight. `round` counts up while a fight runs. */
export const CLOCK = recordKind({
  id: 'clock',
  schema: z.strictObject({ name: z.literal('clock'), seconds: z.int().min(0), round: z.int().min(1).optional() }),
});

export const CAMPAIGN = recordKind({
  id: 'campaign',
  schema: z.strictObject({ name: z.literal('campaign'), title: nameSchema, notes: textSchema.optional() }),
});

/** An option that the group has set. */
export const CHOSEN_OPTIONS = recordKind({
  id: 'option',
  schema: z.strictObject({ name: nameSchema, value: z.json() }),
});

/** A table that the group has replaced. */
export const REPLACED_TABLES = recordKind({
  id: 'table',
  schema: z.strictObject({ name: nameSchema, rows: z.array(z.json()) }),
});
