import * as z from 'zod';
import type { Field } from './fields/field.ts';
import { valueAt } from './nested.ts';
import { labelOf } from './words.ts';

interface HouseRule {
  /** As scenes and the command line name it. */
  readonly id: string;
  readonly title: string;
  readonly summary: string;
  readonly rule: string;
  /** The rulebook gives no default, so Spellwright chose one. Every report that uses it says so. */
  readonly standIn?: boolean;
}

/** A setting of the rules. Read it with `world.option(OPTION)`, which also names it in the report. */
export interface Option<T = unknown> extends HouseRule {
  readonly default: T;
  readonly field: Field<T>;
}

export function defineOption<T>(option: Option<T>): Option<T> {
  return option;
}

/** A table that a group may replace. Read it with `world.rows(TABLE)`, which also names it in the report. */
export interface RuleTable<Row = unknown> extends HouseRule {
  readonly schema: z.ZodType<Row[]>;
  readonly rows: readonly Row[];
}

const MOST_ROWS = 500;

export function defineTable<Schema extends z.ZodType>(
  table: HouseRule & { readonly row: Schema; readonly rows: readonly z.input<Schema>[] },
): RuleTable<z.output<Schema>> {
  const { row, rows, ...about } = table;
  const rolledOn = hasBands(rows);
  const schema = z
    .array(row)
    // A table that a group must bring starts empty, and can be emptied again.
    .min(Math.min(1, rows.length))
    .max(MOST_ROWS)
    .superRefine((given, context) => {
      if (rolledOn || hasBands(given)) checkBands(given, context);
    });
  return { ...about, schema, rows: schema.parse(rows) };
}

/** A row of a table that is rolled on. It covers the totals above the row before, up to `upTo`. */
export interface Band {
  /** Left out on the last row, which takes every higher total. */
  readonly upTo?: number | undefined;
}

/** Spread into the row schema of a table that is rolled on. */
export const bandFields = { upTo: z.int().optional() };

function upToOf(row: unknown): number | undefined {
  const upTo = valueAt(row, 'upTo');
  return typeof upTo === 'number' ? upTo : undefined;
}

function hasBands(rows: readonly unknown[]): boolean {
  return rows.some((row) => upToOf(row) !== undefined);
}

function checkBands(rows: readonly unknown[], context: z.RefinementCtx): void {
  const tops = rows.map(upToOf);
  tops.slice(1).forEach((top, index) => {
    if ((top ?? Infinity) > (tops[index] ?? Infinity)) return;
    const message = 'Each row must reach higher than the one before, and only the last may have no upper end.';
    context.addIssue({ code: 'custom', message, path: [index + 1, 'upTo'] });
  });
}

/** What is allowed in a group's own rows, but is likely to be a slip. */
export function oddities({ rows: builtIn }: RuleTable, rows: readonly unknown[]): string[] {
  const topOf = (all: readonly unknown[]) => upToOf(all.at(-1));
  if (hasBands(rows)) {
    const top = topOf(rows);
    const isShort = top !== undefined && top < (topOf(builtIn) ?? Infinity);
    return isShort ? [`The table ends at ${top}. Any higher roll takes its last row.`] : [];
  }
  const [heading = ''] = Object.keys(Object(builtIn[0]));
  const repeatsIn = (all: readonly unknown[]) =>
    all.map((row) => Object(row)[heading]).filter((key, at, keys) => key !== undefined && keys.indexOf(key) !== at);
  if (repeatsIn(builtIn).length > 0) return [];
  return [...new Set(repeatsIn(rows))].map((key) => `There is more than one row for ${labelOf(String(key))}.`);
}

/** The row that covers a number. The first and last rows take anything beyond the table. */
export function rowFor<Row extends Band>(rows: readonly Row[], total: number): Row {
  return rowAt(
    rows,
    rows.findIndex((row) => total <= (row.upTo ?? Infinity)),
  );
}

export function rowAt<Row>(rows: readonly Row[], index: number): Row {
  const row = rows.at(index);
  if (row === undefined) throw new RangeError('A table needs at least one row.');
  return row;
}
