import type * as z from 'zod';
import { isPlainObject } from '../../engine/parse.ts';

function unquoted(value: unknown, expected: string): unknown {
  if (expected === 'string') return typeof value === 'number' ? String(value) : value;
  if (typeof value !== 'string') return value;
  if (expected === 'boolean') return /^(true|false)$/i.test(value) ? /^t/i.test(value) : value;
  return ['int', 'number'].includes(expected) && /^\s*[+-]?\d+(\.\d+)?\s*$/.test(value) ? Number(value) : value;
}

function changedAt(
  data: unknown,
  [step, ...rest]: readonly PropertyKey[],
  change: (value: unknown) => unknown,
): unknown {
  if (step === undefined) return change(data);
  if (Array.isArray(data)) return data.map((item, index) => (index === step ? changedAt(item, rest, change) : item));
  if (!isPlainObject(data) || !Object.hasOwn(data, step)) return data;
  return { ...data, [step]: changedAt(data[String(step)], rest, change) };
}

/** A record with `"3"` as 3 wherever its schema wants a number, and the other way round where it wants text. */
export function withNumbersUnquoted(record: Record<string, unknown>, schema: z.ZodType): Record<string, unknown> {
  let data: unknown = record;
  for (const issue of schema.safeParse(record).error?.issues.slice(0, 1_000) ?? []) {
    if (issue.code === 'invalid_type') data = changedAt(data, issue.path, (value) => unquoted(value, issue.expected));
  }
  return isPlainObject(data) ? data : record;
}
