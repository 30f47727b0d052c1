import * as z from 'zod';
import { idSchema, parseWith, within } from '../../../engine/index.ts';

/** The text of a field, as an id. */
export function readId(place: string, text: string): string {
  return within([place], () => parseWith(idSchema, text));
}

export const countSchema = (most: number) => z.int().min(0).max(most);

/** The entries of a record whose keys are known and whose values may be left out. */
export function entriesOf<Key extends string, Value>(
  record: Readonly<Partial<Record<Key, Value | undefined>>>,
): [Key, Value][] {
  const entries: [Key, Value][] = [];
  for (const key in record) {
    const value: Value | undefined = record[key];
    if (value !== undefined) entries.push([key, value]);
  }
  return entries;
}

export function recordOf<Key extends string, Value>(keys: readonly Key[], valueFor: (key: Key) => Value) {
  return Object.fromEntries(keys.map((key) => [key, valueFor(key)])) as Record<Key, Value>;
}
