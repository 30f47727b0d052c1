import { InputError } from '../../dice/index.ts';
import { sameName, suggest } from '../../engine/names.ts';
import { htmlAsText, looksLikeHtml } from '../html.ts';
import type { Reading } from '../import/reading.ts';
import { addSpellFromText } from './cells.ts';
import { withChoicesAsked } from './choices.ts';
import { checkColumns, inQuotes, type Table } from './columns.ts';
import { sheetFields, shortFormsOf, squashed } from './fields.ts';
import { csvGrid, SEPARATORS, workbookGrids } from './grids.ts';
import { chosenHeaders, findHeader, type Header, likeness, MOST_ROWS_ABOVE, namesSpells, type Row } from './header.ts';

function headerOf(rows: readonly Row[], { world, options }: Reading): Header {
  const fields = sheetFields(world.ruleSet.spells);
  return findHeader(rows, fields, chosenHeaders(fields, options.columns));
}

/** A sheet's tables. Besides its likeliest header, any row begins one that heads the names and most of its cells. */
function tablesIn(rows: readonly Row[], likeliest: Header, reading: Reading): Table[] {
  const [, nameAt = 0] = [...likeliest.columns].find(([{ path }]) => path === 'name') ?? [];
  const forms = ['name', ...shortFormsOf('name'), squashed(likeliest.cells[nameAt] ?? '')];
  const headers = rows.flatMap((row, index) => {
    if (index === likeliest.index) return likeliest;
    if (!row[nameAt] || !forms.includes(squashed(row[nameAt]))) return [];
    const header = { ...headerOf([row], reading), index };
    return namesSpells(header) && header.columns.size > Math.max(1, row.filter(Boolean).length / 2) ? header : [];
  });
  return headers.map((header, at) => ({ header, rows: rows.slice(header.index + 1, headers[at + 1]?.index) }));
}

export function readCsv(text: string, reading: Reading): void {
  if (reading.options.sheet !== undefined) throw new InputError('Only an XLSX workbook has sheets.', ['sheet']);
  // The separator is the one under which a row looks most like a header, whatever titles stand above it.
  const fit = (separator: string) => likeness(headerOf(csvGrid(text, separator, 2 * MOST_ROWS_ABOVE).rows, reading));
  const [best] = SEPARATORS.map((separator) => ({ separator, fit: fit(separator) })).sort((a, b) => b.fit - a.fit);
  const { rows, brokenAt } = csvGrid(text, best?.separator ?? ',');
  if (brokenAt !== undefined)
    throw new InputError(`Row ${brokenAt + 1} has a quotation mark that is not closed where its cell ends.`);
  const tables = tablesIn(rows, headerOf(rows, reading), reading);
  checkColumns(tables, reading);
  for (const table of tables) readRows(table, '', reading);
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
  const tables = new Map(chosen.map((sheet) => [sheet, tablesIn(sheet.rows, sheet.header, reading)]));
  checkColumns([...tables.values()].flat(), reading);
  for (const sheet of offered) {
    for (const table of tables.get(sheet) ?? []) readRows(table, all.length > 1 ? `${sheet.name}, ` : '', reading);
    if (!tables.has(sheet) && sheet.rows.length > 0)
      reading.skip(`sheet ${sheet.name}`, 'It has no header of a spell list.');
  }
  if (chosen.length > 1) {
    reading.warnings.push(
      `Spells were read from the sheets ${inQuotes(chosen.map(({ name }) => name))}. Choose one with --sheet.`,
    );
  }
}

function readRows({ rows, header }: Table, sheet: string, reading: Reading): void {
  const repeatsHeader = (row: Row) => [...header.columns.values()].every((at) => row[at] === header.cells[at]);
  for (const [index, row] of rows.entries()) {
    if (row.some(Boolean) && !repeatsHeader(row))
      readRow(row, header, `${sheet}row ${header.index + index + 2}`, reading);
  }
}

function readRow(row: Row, header: Header, where: string, reading: Reading): void {
  const textOf = (cell = '') => (looksLikeHtml(cell) ? htmlAsText(cell) : cell);
  const texts = Object.fromEntries([...header.columns].map(([{ path }, column]) => [path, textOf(row[column])]));
  const name = texts.name?.replace(/\s+/g, ' ') ?? '';
  const notASpell = whyNoSpell(texts, row);
  if (notASpell) {
    reading.skip(where, notASpell, name || undefined);
    return;
  }
  addSpellFromText({ ...withChoicesAsked(texts, reading), name }, where, reading);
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
