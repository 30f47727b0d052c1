import { InputError } from '../../dice/index.ts';
import { sameName, suggest } from '../../engine/names.ts';
import { listed } from '../../engine/words.ts';
import { htmlAsText, looksLikeHtml } from '../html.ts';
import type { ColumnMapping, Reading } from '../import/reading.ts';
import { addSpellFromText } from './cells.ts';
import { sheetFields, squashed } from './fields.ts';
import { csvGrid, SEPARATORS, workbookGrids } from './grids.ts';
import { chosenHeaders, findHeader, type Header, likeness, MOST_ROWS_ABOVE, namesSpells, type Row } from './header.ts';

/** No column holds the spells' names. A screen offers `columns` for a person to map. */
export class UnmappedColumns extends InputError {
  readonly columns: ColumnMapping;
  readonly sheets: readonly string[] | undefined;

  constructor(reason: string, columns: ColumnMapping, sheets: readonly string[] | undefined) {
    super(reason);
    this.columns = columns;
    this.sheets = sheets;
  }
}

const inQuotes = (texts: readonly string[]) => listed(texts.map((text) => `"${text}"`));

function headerOf(rows: readonly Row[], { world, options }: Reading): Header {
  const fields = sheetFields(world.ruleSet.spells);
  return findHeader(rows, fields, chosenHeaders(fields, options.columns));
}

export function readCsv(text: string, reading: Reading): void {
  if (reading.options.sheet !== undefined) throw new InputError('Only an XLSX workbook has sheets.', ['sheet']);
  // The separator is the one under which a row looks most like a header, whatever titles stand above it.
  const fit = (separator: string) => likeness(headerOf(csvGrid(text, separator, 2 * MOST_ROWS_ABOVE).rows, reading));
  const [best] = SEPARATORS.map((separator) => ({ separator, fit: fit(separator) })).sort((a, b) => b.fit - a.fit);
  const { rows, brokenAt } = csvGrid(text, best?.separator ?? ',');
  if (brokenAt !== undefined)
    throw new InputError(`Row ${brokenAt + 1} has a quotation mark that is not closed where its cell ends.`);
  readRows(rows, headerOf(rows, reading), '', reading);
}

export async function readWorkbook(bytes: Uint8Array, reading: Reading): Promise<void> {
  const all = (await workbookGrids(bytes)).map((sheet) => ({ ...sheet, header: headerOf(sheet.rows, reading) }));
  const names = all.map(({ name }) => name);
  const wanted = reading.options.sheet;
  reading.sheets = names;
  const offered = all.filter(({ name }) => wanted === undefined || sameName(name, wanted));
  if (offered.length === 0)
    throw new InputError(`There is no sheet called "${wanted}". ${suggest(wanted ?? '', names)}`);
  const lists = offered.filter(({ header }) => namesSpells(header) && header.columns.size > 1);
  const chosen =
    lists.length > 0 ? lists : offered.toSorted((a, b) => likeness(b.header) - likeness(a.header)).slice(0, 1);
  for (const sheet of offered) {
    if (chosen.includes(sheet)) readRows(sheet.rows, sheet.header, all.length > 1 ? `${sheet.name}, ` : '', reading);
    else if (sheet.rows.length > 0) reading.skip(`sheet ${sheet.name}`, 'It has no header of a spell list.');
  }
  if (chosen.length > 1) {
    reading.warnings.push(
      `Spells were read from the sheets ${inQuotes(chosen.map(({ name }) => name))}. Choose one with --sheet.`,
    );
  }
}

function mappingOf(rows: readonly Row[], { index, cells, columns }: Header, { world }: Reading): ColumnMapping {
  const fields = sheetFields(world.ruleSet.spells).map((field) => {
    return { field: field.path, label: field.label, header: cells[columns.get(field) ?? -1] };
  });
  const headers = [...new Set(cells.filter(Boolean))];
  const below = rows.slice(index + 1, index + 1 + MOST_ROWS_ABOVE).filter((row) => row.filter(Boolean).length > 1);
  const samples = headers.map((header) =>
    below.flatMap((row) => row[cells.indexOf(header)]?.slice(0, 60) || []).slice(0, 3),
  );
  return { headers, samples, fields };
}

function checkHeader(rows: readonly Row[], header: Header, reading: Reading): void {
  const mapping = mappingOf(rows, header, reading);
  const { headers } = mapping;
  if (headers.length === 0) throw new InputError('The sheet is empty.');
  const absent = Object.values(reading.options.columns ?? {}).find(
    (wanted) => wanted !== '' && !headers.some((cell) => squashed(cell) === squashed(wanted)),
  );
  if (absent)
    throw new UnmappedColumns(`No column is headed "${absent}". ${suggest(absent, headers)}`, mapping, reading.sheets);
  if (!namesSpells(header)) {
    const seen = `The header seems to be row ${header.index + 1}: ${inQuotes(headers.slice(0, 20))}`;
    throw new UnmappedColumns(
      `No column is headed "Name". ${seen}. Say which it is with --column name=HEADER.`,
      mapping,
      reading.sheets,
    );
  }
  reading.columns ??= mapping;
  const used = [...header.columns.values()];
  const unused = header.cells.filter((cell, column) => cell !== '' && !used.includes(column));
  if (unused.length > 0) {
    reading.warnings.push(`These columns were not read: ${inQuotes(unused)}. Map one with --column FIELD=HEADER.`);
  }
}

function readRows(rows: readonly Row[], header: Header, sheet: string, reading: Reading): void {
  checkHeader(rows, header, reading);
  const repeatsHeader = (row: Row) => [...header.columns.values()].every((at) => row[at] === header.cells[at]);
  for (const [index, row] of rows.entries()) {
    if (index > header.index && row.some(Boolean) && !repeatsHeader(row))
      readRow(row, header, `${sheet}row ${index + 1}`, reading);
  }
}

function readRow(row: Row, header: Header, where: string, reading: Reading): void {
  const texts = Object.fromEntries([...header.columns].map(([{ path }, column]) => [path, row[column] ?? '']));
  const { description = '' } = texts;
  const name = texts.name?.replace(/\s+/g, ' ') ?? '';
  const notASpell = whyNoSpell(texts, row);
  if (notASpell) {
    reading.skip(where, notASpell, name || undefined);
    return;
  }
  addSpellFromText(
    { ...texts, name, description: looksLikeHtml(description) ? htmlAsText(description) : description },
    where,
    reading,
  );
  const beyond = row.slice(header.cells.length).filter(Boolean);
  if (beyond.length > 0)
    reading.warnings.push(`${name}: ${where} goes on past the last header, and ${inQuotes(beyond)} was not read.`);
}

function whyNoSpell({ name = '', ...others }: Readonly<Record<string, string>>, row: Row): string | undefined {
  const cells = Object.values(others);
  if (name === '') return `It has no name: ${inQuotes(row.filter(Boolean).slice(0, 5))}.`;
  if (/^(grand |sub-?)?totals?:?$/i.test(name)) return 'It is taken for a row of totals.';
  // A heading merged across the columns may repeat in each of them.
  const isHeading = cells.length > 0 && cells.every((text) => text === '' || text === name);
  return isHeading ? 'It has only a name, so it is taken for a heading.' : undefined;
}
