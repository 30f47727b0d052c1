import * as z from 'zod';
import { cached } from '../dice/index.ts';
import { effectsSchema, projectFields } from './lasting.ts';
import { fold } from './names.ts';
import { ADVANCED, nameSchema, textSchema } from './parse.ts';
import { common, noteFields, shown } from './privacy.ts';

/** Every record has a name, which no other of its kind has at the same time. */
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
  /** Set when players never get any record of this kind. */
  readonly secret?: boolean;
  /** What a record of this name is looked up by. It is also the key of the first record to bear the name. */
  keyOf(name: string): string;
  /** Where fields follow from one another, makes those that an edit left alone give way to those that it changed. */
  followEdit?(edited: Readonly<Record<string, unknown>>, before: T): object;
  /** Fields whose default is only a guess, so that a record which is added without one gets a warning. */
  readonly guessed?: readonly string[];
  /** What a record still lacks before it can be used, a sentence each. */
  gapsIn?(record: T): readonly string[];
  /** Whether the players of these creatures know of a record, given its shown fields, and how much. */
  knownTo?(record: T, creatures: readonly string[]): T | undefined;
}

export function recordKind<T extends Named>(definition: Omit<RecordKind<T>, 'keyOf'>): RecordKind<T> {
  return { ...definition, keyOf: cached((name: string) => `${definition.id}/${fold(name)}`) };
}

export const kindOfKey: (key: string) => string = cached((key: string) => key.slice(0, key.indexOf('/')));

const sideSchema = z.enum(['party', 'foe', 'neutral']);

/** The fields that the engine needs of anyone a spell can touch. Spread them into a figure's schema. */
export const figureFields = {
  ...common(true, {
    name: nameSchema,
    side: sideSchema.default('foe'),
    hidden: z.boolean().default(false).describe('Players do not see it at all.'),
  }),
  ...common(false, {
    revealed: z.boolean().optional().meta(ADVANCED).describe('Players see it even when it is behind a wall.'),
  }),
  ...noteFields(textSchema.optional()),
  ...common(true, { effects: effectsSchema }),
  /** How long the next wound has been healing. */
  ...common(false, { mendedSeconds: z.int().min(0).optional().meta({ managed: true }) }),
};

/** The fields that the engine needs of a caster. Spread them into a caster's schema. */
export const casterFields = {
  ...figureFields,
  ...common(true, {
    side: sideSchema.default('party'),
    /** What the caster has been doing without a break. `carry` is the rule set's, and lapses with the activity. */
    activity: z
      .strictObject({ name: z.string(), seconds: z.int().min(0), carry: z.number().optional() })
      .optional()
      .meta({ managed: true }),
  }),
  /** The activity that the GM last chose for their rest, if it is not the one that restores them best. */
  ...common(false, { restsBy: z.string().optional().meta({ managed: true }) }),
  ...projectFields(z.json()),
};

/** The fields that every rule set's spells have. Spread them into a spell's schema. */
export const spellFields = {
  ...common(true, {
    name: nameSchema,
    page: z
      .union([z.string().max(100), z.int()])
      .optional()
      .describe('Where to look it up.'),
  }),
  ...noteFields(textSchema.optional().describe('Your own notes, which you see when it is cast.')),
  ...common(true, {
    description: textSchema.optional(),
    revealed: z.boolean().optional().meta(ADVANCED).describe('Players see it though nobody in the party knows it.'),
  }),
};

/** A rule set's casters and figures, typed as what both have. Pass it to `creature` and `updateCreature`. */
export interface CreatureKinds<T extends Creature> {
  readonly casters: RecordKind<T>;
  readonly figures: RecordKind<T>;
}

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
  schema: z.strictObject(
    shown({ name: z.literal('clock'), seconds: z.int().min(0), round: z.int().min(1).optional() }),
  ),
});

export const CAMPAIGN = recordKind({
  id: 'campaign',
  schema: z.strictObject({
    ...shown({ name: z.literal('campaign'), title: nameSchema }),
    notes: textSchema.optional(),
    /** Its spells are a copy of the first release's, until they are updated. */
    hasReleasedPack: z.boolean().optional(),
  }),
});

/** An option that the group has set. */
export const CHOSEN_OPTIONS = recordKind({
  id: 'option',
  schema: z.strictObject(shown({ name: nameSchema, value: z.json() })),
});

/** A table that the group has replaced. */
export const REPLACED_TABLES = recordKind({
  id: 'table',
  schema: z.strictObject(shown({ name: nameSchema, rows: z.array(z.json()) })),
});
