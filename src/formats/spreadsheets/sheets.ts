import { InputError } from '../../dice/index.ts';
import { sameName, suggest } from '../../engine/names.ts';
import type { ImportBatch } from '../import/batch.ts';
import { ChoiceNeeded } from '../import/faults.ts';
import { readTables } from '../lists/read.ts';
import { sampleOf } from '../lists/table.ts';
import { csvGrid, SEPARATORS } from './csv.ts';
import { findHeader, MOST_ROWS_ABOVE, tablesInSheet } from './header.ts';
import type { Sheet } from './sheet.ts';

/** The separator under which the header names most fields or, where that ties, most rows have the same width. */
function separatorOf(text: string, batch: ImportBatch): string {
  const trials = SEPARATORS.map((separator) => {
    const { rows } = csvGrid(text, separator, 2 * MOST_ROWS_ABOVE + (batch.options.headerRow ?? 0));
    const widths = rows.map((row) => row.length).filter((width) => width > 1);
    const alike = Math.max(0, ...[...new Set(widths)].map((width) => widths.filter((each) => each === width).length));
    return {
      separator,
      fields: findHeader(rows, batch).fields,
      alike,
      cells: widths.reduce((sum, each) => sum + each, 0),
    };
  });
  return trials.sort((a, b) => b.fields - a.fields || b.alike - a.alike || b.cells - a.cells)[0]?.separator ?? ',';
}

export function readCsv(text: string, batch: ImportBatch): void {
  const { rows, brokenAt } = csvGrid(text, separatorOf(text, batch));
  if (brokenAt !== undefined)
    throw new InputError(`Row ${brokenAt + 1} has a quotation mark that is not closed where its cell ends.`);
  if (!rows.some((row) => row.some(Boolean))) throw new InputError('The sheet is empty.');
  readTables(tablesInSheet({ rows }, batch), batch);
}

function warnOfHiddenRows({ name, rows, hiddenRows = [] }: Sheet, batch: ImportBatch): void {
  const numbers = hiddenRows.filter((index) => rows[index]?.some(Boolean)).map((index) => index + 1);
  if (numbers.length === 0) return;
  const some = numbers.slice(0, 10).join(', ') + (numbers.length > 10 ? ' and more' : '');
  batch.warn({
    code: 'hidden-rows',
    text: `These rows of ${batch.at(`sheet ${name}`)} are hidden, and are read too: ${some}.`,
  });
}

/** Reads the sheets of a workbook that hold spell lists, or the one that a person names, even if it is hidden. */
export function readSheets(all: readonly Sheet[], batch: ImportBatch): void {
  const names = all.map(({ name = '' }) => name);
  const wanted = batch.options.sheet;
  batch.layout = { ...batch.layout, sheets: [...new Set([...(batch.layout.sheets ?? []), ...names])] };
  const offered = all
    .filter(({ name = '', isHidden }) => (wanted === undefined ? !isHidden : sameName(name, wanted)))
    .map((sheet) => ({ sheet, header: findHeader(sheet.rows, batch) }));
  if (wanted !== undefined && offered.length === 0)
    throw new ChoiceNeeded(`There is no sheet called "${wanted}". ${suggest(wanted, names)}`, 'sheet', batch.layout);
  const filled = offered.filter(({ sheet }) => sheet.rows.length > 0);
  if (filled.length === 0) throw new ChoiceNeeded('The sheet is empty.', 'sheet', batch.layout);
  const lists = filled.filter(({ header }) => header.nameColumn !== undefined && header.fields > 1);
  const size = ({ rows }: Sheet) => rows.reduce((sum, row) => sum + row.length, 0);
  const likeliest = filled.toSorted((a, b) => b.header.fields - a.header.fields || size(b.sheet) - size(a.sheet));
  const chosen = lists.length > 0 ? lists : likeliest.slice(0, 1);
  for (const sheet of wanted === undefined ? all : []) {
    if (sheet.rows.length === 0 || chosen.some((each) => each.sheet === sheet)) continue;
    const why = sheet.isHidden
      ? ({ code: 'hidden-sheet', reason: 'It is hidden. Choose it by name to read it.' } as const)
      : ({ code: 'not-spells', reason: 'It has no header of a spell list.' } as const);
    batch.skip({ ...why, where: batch.at(`sheet ${sheet.name}`), remedy: 'sheet' });
  }
  for (const { sheet } of chosen) warnOfHiddenRows(sheet, batch);
  readTables(
    chosen.flatMap(({ sheet, header }) => tablesInSheet(sheet, batch, header)),
    batch,
  );
  if (chosen.length > 1) {
    const text = `Spells were read from the sheets ${sampleOf(
      chosen.map(({ sheet }) => sheet.name ?? ''),
      20,
    )}.`;
    batch.warn({ code: 'sheets-read', remedy: 'sheet', text });
  }
}
