import { InputError } from '../../dice/index.ts';
import { sameName, suggest } from '../../engine/names.ts';
import { htmlAsText, looksLikeHtml } from '../html.ts';
import type { Reading } from '../import/reading.ts';
import { addSpellFromText } from './cells.ts';
import { withChoicesAsked } from './choices.ts';
import { checkColumns, inQuotes, type Sheet } from './columns.ts';
import { sheetFields } from './fields.ts';
import { csvGrid, SEPARATORS, workbookGrids } from './grids.ts';
import { chosenHeaders, findHeader, type Header, likeness, MOST_ROWS_ABOVE, namesSpells, type Row } from './header.ts';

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
  const sheet = { rows, header: headerOf(rows, reading) };
  checkColumns([sheet], reading);
  readRows(sheet, '', reading);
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
  checkColumns(chosen, reading);
  for (const sheet of offered) {
    if (chosen.includes(sheet)) readRows(sheet, all.length > 1 ? `${sheet.name}, ` : '', reading);
    else if (sheet.rows.length > 0) reading.skip(`sheet ${sheet.name}`, 'It has no header of a spell list.');
  }
  if (chosen.length > 1) {
    reading.warnings.push(
      `Spells were read from the sheets ${inQuotes(chosen.map(({ name }) => name))}. Choose one with --sheet.`,
    );
  }
}

function readRows({ rows, header }: Sheet, sheet: string, reading: Reading): void {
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
    {
      ...withChoicesAsked(texts, reading),
      name,
      description: looksLikeHtml(description) ? htmlAsText(description) : description,
    },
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
