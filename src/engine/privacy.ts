import * as z from 'zod';
import { isPlainObject } from './parse.ts';
import { SchemaMarks, wrappedBy } from './schema-marks.ts';

interface Privacy {
  /** Always, never, or while the switch of this name beside it is on. */
  readonly shown: boolean | string;
  /** It is one of the fields that the engine gives every rule set. */
  readonly common: boolean;
}

type Fields = Record<string, z.ZodType>;

const PRIVACY = new SchemaMarks<Privacy>();

function marked<F extends Fields>(fields: F, privacy: Privacy): F {
  return Object.fromEntries(Object.entries(fields).map(([name, field]) => [name, PRIVACY.add(field, privacy)])) as F;
}

/**
 * Marks the fields that players get of a record that they know. The others are the GM's, so they need a default or
 * must be optional. A field's insides go with it, unless they have marks of their own.
 */
export function shown<F extends Fields>(fields: F): F {
  return marked(fields, { shown: true, common: false });
}

/** Marks fields that the engine gives to every rule set. */
export function common<F extends Fields>(shown: Privacy['shown'], fields: F): F {
  return marked(fields, { shown, common: true });
}

/** The GM's notes on a record, which players get only once the GM shows them. Spread them into a schema. */
export function noteFields<S extends z.ZodType>(notes: S) {
  const notesShown = z.boolean().optional().meta({ advanced: true }).describe('Players may read the notes.');
  return { ...common('notesShown', { notes }), ...common(true, { notesShown }) };
}

/** A value without its private fields. It is the same value if it has none. */
export function shownPartOf(schema: z.core.$ZodType, value: unknown): unknown {
  const wrapped = wrappedBy(schema);
  if (wrapped) return shownPartOf(wrapped, value);
  if (schema instanceof z.ZodArray && Array.isArray(value)) {
    const items = value.map((item) => shownPartOf(schema.element, item));
    return items.every((item, index) => item === value[index]) ? value : items;
  }
  if (!(schema instanceof z.ZodObject) || !isPlainObject(value)) return value;
  const kept = Object.entries(value).flatMap(([name, inner]) => {
    const field = schema.shape[name];
    return field && isShownIn(schema, name, value) ? [[name, shownPartOf(field, inner)] as const] : [];
  });
  const same = kept.length === Object.keys(value).length && kept.every(([name, inner]) => inner === value[name]);
  return same ? value : Object.fromEntries(kept);
}

const sorting = new WeakMap<z.ZodObject, boolean>();

/** Whether an object sorts its own fields into shown and private. One that marks none is shown as a whole. */
function sortsItsFields(schema: z.ZodObject): boolean {
  const sorts = sorting.get(schema) ?? Object.values(schema.shape).some((field) => PRIVACY.of(field)?.common === false);
  sorting.set(schema, sorts);
  return sorts;
}

function isShownIn(schema: z.ZodObject, name: string, object: Record<string, unknown>): boolean {
  const shown = PRIVACY.of(schema.shape[name])?.shown ?? !sortsItsFields(schema);
  return typeof shown === 'string' ? object[shown] === true : shown;
}
