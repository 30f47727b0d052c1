import { InputError } from '../../dice/index.ts';
import { suggest } from '../../engine/names.ts';
import { listed } from '../../engine/words.ts';
import type { ColumnMapping, Reading } from '../import/reading.ts';
import { sheetFields, squashed } from './fields.ts';
import { type Header, namesSpells, type Row } from './header.ts';

export interface Sheet {
  readonly rows: readonly Row[];
  readonly header: Header;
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

function headersOf({ rows, header: { index, cells, columns } }: Sheet): ColumnMapping['headers'] {
  const fieldAt = new Map([...columns].map(([{ path }, column]) => [column, path]));
  // A row of one cell is likely to be a heading.
  const below = rows.slice(index + 1, index + 20).filter((row) => row.filter(Boolean).length > 1);
  return cells.flatMap((header, column) => {
    const samples = below.flatMap((row) => row[column]?.slice(0, 60) || []).slice(0, 3);
    return header === '' ? [] : { header, field: fieldAt.get(column), samples };
  });
}

/** Notes how the columns of the sheets to be read were understood, and stops if they cannot be. */
export function checkColumns(sheets: readonly Sheet[], reading: Reading): void {
  const all = sheets.flatMap(headersOf);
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
  const nameless = sheets.find(({ header }) => !namesSpells(header));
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
}
