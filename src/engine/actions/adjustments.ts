import * as z from 'zod';
import { InputError } from '../../dice/index.ts';
import { type Action, defineAction } from '../action.ts';
import { field } from '../fields/index.ts';
import { isPlainObject, quoted } from '../parse.ts';
import type { Creature } from '../records.ts';
import { editedRecord } from './records.ts';

function pathsIn(value: unknown, prefix = ''): string[] {
  if (!isPlainObject(value)) return [prefix];
  return Object.entries(value).flatMap(([key, inner]) => pathsIn(inner, prefix ? `${prefix}.${key}` : key));
}

export function valueAt(value: unknown, path: readonly string[]): unknown {
  return path.reduce(
    (inner, key) => (inner instanceof Object ? Object.entries(inner).find(([k]) => k === key)?.[1] : undefined),
    value,
  );
}

/** The changes that set one value. A list is replaced whole, so a path through one rewrites it. */
export function changesSetting(value: unknown, [key, ...rest]: readonly string[], to: unknown): unknown {
  if (key === undefined) return to;
  const inner = changesSetting(valueAt(value, [key]), rest, to);
  if (Array.isArray(value)) return value.map((item, index) => (String(index) === key ? inner : item));
  return { ...(isPlainObject(value) ? value : {}), [key]: inner };
}

const adjust = defineAction({
  id: 'adjust',
  title: 'Adjust a value',
  summary: 'Sets any one value of a caster or figure, or moves a number up or down, with a note.',
  group: 'gm',
  fields: {
    target: field.creature('Who'),
    field: field.text('Value', {
      help: 'Its name in the record, such as wounds or profile.wp.',
      suggestions: ({ target }: { target: Creature }) => pathsIn(target),
    }),
    to: field.optional(field.data('Set to', z.json())),
    by: field.optional(field.number('Or change by', { min: -1_000_000, decimals: true })),
    note: field.text('Note', { default: '' }),
  },
  plan({ target, field: name, to, by, note }, desk) {
    if ((to === undefined) === (by === undefined)) throw new InputError('Give either "to" or "by".');
    const path = name.split('.');
    const from = valueAt(target, path);
    const start = from ?? 0;
    if (by !== undefined && typeof start !== 'number') throw new InputError(`${name} is not a number.`, ['by']);
    const value = by === undefined ? to : Number(start) + by;
    const kind = desk.kindOfCreature(target.name) ?? desk.ruleSet.figures;
    const record = editedRecord(kind, target, changesSetting(target, path, value));
    const change = `${name} goes from ${quoted(from)} to ${quoted(valueAt(record, path))}`;
    return { kind, record, text: `${target.name}'s ${change}.${note && ` ${note}`}` };
  },
  resolve({ kind, record, text }, table) {
    const before = table.creature(record.name);
    table.put<typeof record>(kind, record);
    table.say('core.adjustment', text, { who: record.name, audience: [record.name] });
    table.ruleSet.afterAdjustment?.(record.name, table, before);
    return {};
  },
  headline: ({ target }) => `The GM adjusts ${target.name}`,
});

export function adjustmentActions(): Action[] {
  return [adjust];
}
