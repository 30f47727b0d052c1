import { unzipSync } from 'fflate';
import Papa from 'papaparse';
import readXlsxFile from 'read-excel-file/universal';
import { InputError } from '../../dice/index.ts';
import type { Row } from './header.ts';

const MOST_ROWS = 50_000;
const MOST_COLUMNS = 500;
const LARGEST_SHEET = 20_000_000;

export const SEPARATORS = [',', ';', '\t', '|'];

/** A spreadsheet takes a cell that begins like this for a formula, unless an apostrophe stands before it. */
const FORMULA = /^'*(\s*[=+\-@]|[\t\r])/;

/** Rows as CSV that a spreadsheet opens with its accents right, and in which no cell can become a formula. */
export function csvOf(rows: readonly (readonly unknown[])[]): string {
  return `\ufeff${Papa.unparse([...rows], { escapeFormulae: FORMULA })}\r\n`;
}

/** A workbook keeps a time of day, such as 00:10, as a date before its calendar begins. */
function dateText(date: Date): string {
  return date.getUTCFullYear() < 1900 ? date.toISOString().slice(11, 19) : date.toISOString().slice(0, 10);
}

function tidy(cell: unknown): string {
  const text =
    cell instanceof Date
      ? dateText(cell)
      : String(cell ?? '')
          .replaceAll('\0', '')
          .trim();
  return (text.startsWith("'") && FORMULA.test(text) ? text.slice(1) : text).replaceAll('\r\n', '\n');
}

function gridOf(rows: readonly (readonly unknown[])[]): Row[] {
  if (rows.length > MOST_ROWS) throw new InputError(`A sheet has at most ${MOST_ROWS} rows.`);
  return rows.map((row) => {
    const width = row.findLastIndex((cell) => (cell ?? '') !== '') + 1;
    if (width > MOST_COLUMNS) throw new InputError(`A sheet has at most ${MOST_COLUMNS} columns.`);
    return row.slice(0, width).map(tidy);
  });
}

/** Copied cells come unquoted, even one such as `"Fire" is what they shout`, or a ditto mark. */
const OPENS_WITH_QUOTATION = /(?<=^|\t)"[^"\t\n]+" *[^"\s][^\t\n]*|(?<=\t)"(?=\t|\n[^"\t\n]*\t|\n*(?![\s\S]))/gm;

/** The first `count` rows of separated text, and the row at which its quotes go wrong, if they do. */
export function csvGrid(text: string, delimiter: string, count = MOST_ROWS + 1): { rows: Row[]; brokenAt?: number } {
  if (text.length > LARGEST_SHEET) throw new InputError(`A sheet is at most ${LARGEST_SHEET / 1e6} MB.`);
  // People leave a space after a separator, which would stop a quote from opening.
  const even = text
    .replace(/\r\n?/g, '\n')
    .replace(new RegExp(`(^|[${delimiter}]) +"(?=[^"${delimiter}\n])`, 'gm'), '$1"');
  const quoted =
    delimiter === '\t' ? even.replace(OPENS_WITH_QUOTATION, (cell) => `"${cell.replaceAll('"', '""')}"`) : even;
  const { data, errors } = Papa.parse<string[]>(quoted, { delimiter, newline: '\n', preview: count });
  return { rows: gridOf(data), brokenAt: errors.find(({ type }) => type === 'Quotes')?.row };
}

export async function workbookGrids(bytes: Uint8Array): Promise<{ name: string; rows: Row[] }[]> {
  try {
    checkUnpackedSize(bytes);
    const sheets = await readXlsxFile(new Uint8Array(bytes).buffer);
    return sheets.map(({ sheet, data }) => ({ name: sheet, rows: gridOf(data) }));
  } catch (error) {
    throw error instanceof InputError
      ? error
      : new InputError(`This is not a readable XLSX workbook: ${(error as Error).message}`);
  }
}

/** A small workbook can unpack to gigabytes, so its table of contents is read first. */
function checkUnpackedSize(bytes: Uint8Array): void {
  let size = 0;
  unzipSync(bytes, {
    filter({ name, originalSize }) {
      if (/\.(xml|rels)$/.test(name)) size += originalSize;
      return false;
    },
  });
  const most = 5 * LARGEST_SHEET;
  if (size > most) throw new InputError(`A workbook's sheets unpack to at most ${most / 1e6} MB.`);
}
