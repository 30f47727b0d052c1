import { InputError } from '../../dice/index.ts';
import { suggest } from '../../engine/names.ts';
import { type SheetField, shortFormsOf, squashed } from './fields.ts';

export type Row = readonly string[];

/** A title and notes may stand above the header, but not this many. */
export const MOST_ROWS_ABOVE = 50;

export interface Header {
  /** The row's place, from 0. */
  readonly index: number;
  readonly cells: Row;
  /** The column of each field that has one. */
  readonly columns: ReadonlyMap<SheetField, number>;
}

/** `--column` choices by field, with misspelt fields caught. */
export function chosenHeaders(fields: readonly SheetField[], given: Readonly<Record<string, string>> = {}) {
  const paths = fields.map(({ path }) => path);
  return new Map(
    Object.entries(given).map(([name, header]) => {
      const field =
        fields.find(({ path }) => squashed(path) === squashed(name)) ??
        fields.find(({ path }) => shortFormsOf(path).includes(squashed(name)));
      if (!field) throw new InputError(`A spell has no field called "${name}". ${suggest(name, paths)}`, ['column']);
      return [field, header];
    }),
  );
}

function columnsOf(cells: Row, fields: readonly SheetField[], chosen: ReadonlyMap<SheetField, string>) {
  const whole = cells.map((cell) => squashed(cell) || cell);
  // `Range (yards)` is a range, but `Range (feet)` would be misread as one.
  const bare = cells.map((cell) => squashed(cell.replace(/[([]\s*(yards?|yds?|mps?|pps?|cn|points)\.?\s*[)\]]/i, '')));
  const columns = new Map<SheetField, number>();
  const take = (field: SheetField, form: string) => {
    const taken = [...columns.values()];
    const column = whole.findIndex((cell, at) => (cell === form || bare[at] === form) && !taken.includes(at));
    if (form !== '' && column >= 0 && !columns.has(field)) columns.set(field, column);
  };
  for (const [field, header] of chosen) take(field, squashed(header) || header.trim());
  // A header that was chosen for one sheet of a workbook may be missing from the next.
  const open = fields.filter((field) => chosen.get(field) !== '');
  for (const field of open) take(field, squashed(field.path));
  for (const field of open) for (const form of shortFormsOf(field.path)) take(field, form);
  return columns;
}

export const namesSpells = ({ columns }: Header) => [...columns.keys()].some(({ path }) => path === 'name');

/** How much a row looks like a header: by the fields that it names and, where that ties, by its width. */
export function likeness({ columns, cells }: Header): number {
  return columns.size + Math.min(cells.filter(Boolean).length, 999) / 1000;
}

/** The row near the top that looks most like a header. It may name no field at all. */
export function findHeader(
  rows: readonly Row[],
  fields: readonly SheetField[],
  chosen: ReadonlyMap<SheetField, string>,
): Header {
  const candidates = rows.slice(0, MOST_ROWS_ABOVE + 1).map((cells, index) => {
    // A title such as "Spells" is no header if wider rows follow it.
    const isTitle =
      cells.filter(Boolean).length < 2 &&
      rows.slice(index, index + MOST_ROWS_ABOVE).some((row) => row.filter(Boolean).length > 1);
    return { index, cells, columns: isTitle ? new Map() : columnsOf(cells, fields, chosen) };
  });
  const [best] = candidates.sort((a, b) => likeness(b) - likeness(a));
  return best ?? { index: 0, cells: [], columns: new Map() };
}
