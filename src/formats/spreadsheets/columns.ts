import { InputError } from '../../dice/index.ts';
import { suggest } from '../../engine/names.ts';
import { listed } from '../../engine/words.ts';
import type { ColumnMapping, Reading } from '../import/reading.ts';
import { sheetFields, squashed } from './fields.ts';
import { type Header, namesSpells, type Row } from './header.ts';

/** A header and the rows under it. */
export interface Table {
  readonly header: Header;
  readonly rows: readonly Row[];
}

/** No column holds the spells' names. A screen offers `columns` and `sheets` for a person to choose from. */
export class UnmappedColumns extends InputError {
  readonly columns: ColumnMapping | undefined;
  readonly sheets: readonly string[] | undefined;

  constructor(reason: string, { columns, sheets }: Reading) {
    super(reason);
    this.columns = columns;
    this.sheets = sheets;
  }
}

export const inQuotes = (texts: readonly string[]) => listed(texts.map((text) => `"${text}"`));

function headersOf({ rows, header: { cells, columns } }: Table): ColumnMapping['headers'] {
  const fieldAt = new Map([...columns].map(([{ path }, column]) => [column, path]));
  // A row of one cell is likely to be a heading.
  const below = rows.slice(0, 19).filter((row) => row.filter(Boolean).length > 1);
  return cells.flatMap((header, column) => {
    const samples = below.flatMap((row) => row[column]?.slice(0, 60) || []).slice(0, 3);
    return header === '' ? [] : { header, field: fieldAt.get(column), samples };
  });
}

function unheadedColumnsOf({ rows, header }: Table): string[] {
  return header.cells.flatMap((cell, column) => {
    const first = cell === '' ? rows.find((row) => row[column] && row.filter(Boolean).length > 1)?.[column] : undefined;
    return first ? `Column ${column + 1} has no header, so it was not read. It begins "${first.slice(0, 60)}".` : [];
  });
}

/** Notes how the columns of the tables to be read were understood, and stops if they cannot be. */
export function checkColumns(tables: readonly Table[], reading: Reading): void {
  const all = tables.flatMap(headersOf);
  const names = [...new Set(all.map(({ header }) => header))];
  if (names.length === 0) throw new InputError('The sheet is empty.');
  reading.columns = {
    headers: names.flatMap((name) => all.find(({ header }) => header === name) ?? []),
    fields: sheetFields(reading.world.ruleSet.spells).map(({ path, label }) => ({ field: path, label })),
  };
  const absent = Object.values(reading.options.columns ?? {}).find(
    (wanted) => wanted !== '' && !names.some((name) => squashed(name) === squashed(wanted)),
  );
  if (absent) throw new UnmappedColumns(`No column is headed "${absent}". ${suggest(absent, names)}`, reading);
  const nameless = tables.find(({ header }) => !namesSpells(header));
  if (nameless) {
    const seen = `The header seems to be row ${nameless.header.index + 1}: ${inQuotes(names.slice(0, 20))}`;
    throw new UnmappedColumns(
      `No column is headed "Name". ${seen}. Say which it is with --column name=HEADER.`,
      reading,
    );
  }
  const unused = [...new Set(all.filter(({ field }) => !field).map(({ header }) => header))];
  if (unused.length > 0) {
    reading.warnings.push(`These columns were not read: ${inQuotes(unused)}. Map one with --column FIELD=HEADER.`);
  }
  reading.warnings.push(...new Set(tables.flatMap(unheadedColumnsOf)));
}
