// What the GM keeps off the table: encounters, maps, those on the bench and a bestiary of their own.
import * as z from 'zod';
import { hasName } from '../names.ts';
import { isPlainObject, nameSchema, textSchema } from '../parse.ts';
import { type BaseCaster, type Creature, type RecordKind, recordKind } from '../records.ts';
import { followIn, following, mentions } from '../references.ts';
import type { RuleSetDefinition } from '../rule-set.ts';
import { CREATURE } from '../text.ts';
import { TURNS } from '../time/turns.ts';

const MOST_CREATURES = 1_000;
const MANAGED = { managed: true };

/** A map in the shape of a scene's: its terrain, and by name where each figure stands. */
export interface StoredMap {
  readonly figures: Readonly<Record<string, unknown>>;
}

/** Some creatures who are not in play, perhaps on a map. */
export interface Offstage {
  readonly casters: readonly BaseCaster[];
  readonly figures: readonly Creature[];
  readonly map?: StoredMap | undefined;
  /** Those on its map who are not its own, such as the party. */
  readonly visitors?: readonly string[] | undefined;
  /** By kind, the records that are named after its creatures. */
  readonly records?: Readonly<Record<string, readonly { readonly name: string }[]>> | undefined;
  /** By name, the keys that its creatures had in play. Players' links and the log know them by these. */
  readonly keys?: Readonly<Record<string, string>> | undefined;
}

export interface Encounter extends Offstage {
  readonly name: string;
  readonly notes?: string | undefined;
  /** Set while it is in play, with the strangers who were there before it and so are not its own. */
  readonly running?: { readonly others: readonly string[] } | undefined;
  /** How it stood when it was paused. What was prepared stays as it was, to be run again. */
  readonly paused?:
    | (Offstage & { readonly round?: number | undefined; readonly turns?: z.output<typeof TURNS.schema> | undefined })
    | undefined;
}

/** While a map is `shown`, the board and those on it are in play, and its record holds only its name. */
export type SavedMap = Offstage & { readonly name: string; readonly shown?: boolean | undefined };

export type Benched = Offstage & { readonly name: string };

export type Beast = Creature | { readonly name: string; readonly caster: BaseCaster };

export interface PrepKinds {
  readonly encounters: RecordKind<Encounter>;
  readonly maps: RecordKind<SavedMap> | undefined;
  readonly bench: RecordKind<Benched>;
  readonly beasts: RecordKind<Beast>;
  /** For following the names in some creatures' records, their own too. */
  readonly offstage: z.ZodType<Offstage>;
}

export function listOfPrepKinds({ encounters, maps, bench, beasts }: PrepKinds): RecordKind[] {
  return [encounters, ...(maps ? [maps] : []), bench, beasts];
}

export const namesOffstage = ({ casters, figures }: Offstage) => [...casters, ...figures].map(({ name }) => name);

/** A name that an offstage creature has means that creature, whoever in play has it too. */
function withOwnNames<S extends z.ZodType<Offstage>>(schema: S): S {
  return following(schema, (value, follow) => {
    // An edit gives only some of the fields.
    const own = [value.casters, value.figures].flat().flatMap((each) => (isPlainObject(each) ? String(each.name) : []));
    return followIn(schema, value, (kind, name, ...more) =>
      kind === CREATURE && hasName(own, name) ? name : follow(kind, name, ...more),
    );
  });
}

function hasEachNameOnce(offstage: Offstage): boolean {
  return namesOffstage(offstage).every((name, place, all) => !hasName(all.slice(0, place), name));
}

export function prepKinds({ casters, figures, sceneSections = [] }: RuleSetDefinition): PrepKinds {
  const mapSchema = sceneSections.find(({ id }) => id === 'map')?.schema as z.ZodType<StoredMap> | undefined;
  const asFoe = (given: unknown) => (isPlainObject(given) ? { side: 'foe', ...given } : given);
  const fields = {
    casters: z.array(z.preprocess(asFoe, casters.schema)).max(MOST_CREATURES).default([]).meta(MANAGED),
    figures: z.array(figures.schema).max(MOST_CREATURES).default([]).meta(MANAGED),
    map: (mapSchema ?? z.never('These rules are not played on a map.')).optional().meta(MANAGED),
    visitors: z.array(mentions(CREATURE)).optional().meta(MANAGED),
    records: z
      .record(z.string(), z.array(z.looseObject({ name: nameSchema })))
      .optional()
      .meta(MANAGED),
    keys: z.record(z.string(), z.string()).optional().meta(MANAGED),
  };
  const kind = <T extends Offstage & { name: string }>(id: string, section: string, schema: z.ZodType<T>) =>
    recordKind({
      id,
      section,
      secret: true,
      schema: withOwnNames(schema.refine(hasEachNameOnce, 'Two of its creatures have one name.')),
    });
  const paused = withOwnNames(
    z.strictObject({ ...fields, round: z.int().min(1).optional(), turns: TURNS.schema.optional() }),
  );
  const encounter = z.strictObject({
    name: nameSchema,
    notes: textSchema.optional(),
    ...fields,
    running: z
      .strictObject({ others: z.array(mentions(CREATURE)) })
      .optional()
      .meta(MANAGED),
    paused: paused.optional().meta(MANAGED),
  });
  const map = z.strictObject({ name: nameSchema, ...fields, shown: z.boolean().optional().meta(MANAGED) });
  const beast = z.union([figures.schema, z.strictObject({ name: nameSchema, caster: casters.schema })]);
  return {
    encounters: kind('encounter', 'encounters', encounter),
    maps: mapSchema && kind('map', 'maps', map),
    bench: kind('benched', 'bench', z.strictObject({ name: nameSchema, ...fields })),
    beasts: recordKind<Beast>({ id: 'beast', section: 'bestiary', secret: true, schema: beast }),
    offstage: z.looseObject({ ...fields, turns: TURNS.schema.optional() }),
  };
}
