import * as z from 'zod';
import { fold, nameSchema, parseWith, within } from '../../../engine/index.ts';

/** A name as an id: `Wizard's Apprentice` becomes `wizards-apprentice`. */
export function asId(text: string): string {
  return fold(text.replace(/[/:(),!]/g, ' ')).replaceAll(' ', '-');
}

export const idSchema = z.preprocess((given) => (typeof given === 'string' ? asId(given) : given), nameSchema);

/** The text of a field, as an id. */
export function readId(place: string, text: string): string {
  return within([place], () => parseWith(idSchema, text));
}

/** The text of a field, as a name that a sheet can hold. */
export function readName(place: string, text: string): string {
  return within([place], () => parseWith(nameSchema, text));
}

/** One of some ids, in any letter case or under another usual name. */
export function oneOf<const Id extends string>(
  ids: readonly [Id, ...Id[]],
  aliases: Readonly<Record<string, NoInfer<Id>>> = {},
) {
  const known = new Map<string, Id>([...ids.map((id) => [id, id] as const), ...Object.entries(aliases)]);
  return z.preprocess((given) => (typeof given === 'string' ? (known.get(asId(given)) ?? given) : given), z.enum(ids));
}

export const countSchema = (most: number) => z.int().min(0).max(most);

/** The entries of a record whose keys are known and whose values may be left out. */
export function entriesOf<Key extends string, Value>(
  record: Readonly<Partial<Record<Key, Value | undefined>>>,
): [Key, Value][] {
  return Object.entries(record).filter(([, value]) => value !== undefined) as [Key, Value][];
}

export function recordOf<Key extends string, Value>(keys: readonly Key[], valueFor: (key: Key) => Value) {
  return Object.fromEntries(keys.map((key) => [key, valueFor(key)])) as Record<Key, Value>;
}
