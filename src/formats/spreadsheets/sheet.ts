import { InputError } from '../../dice/index.ts';

export const MOST_ROWS = 50_000;
const MOST_COLUMNS = 500;

export type Row = readonly string[];

/** The text of a sheet's cells, as a person sees it. */
export interface Sheet {
  readonly name?: string;
  readonly rows: readonly Row[];
  readonly isHidden?: boolean;
  /** Counted from 0. */
  readonly hiddenRows?: readonly number[];
  /** By row, the columns in which a formula has no value. */
  readonly valueless?: ReadonlyMap<number, readonly number[]>;
}

export function checkSize(rows: number, columns: number): void {
  if (rows > MOST_ROWS) throw new InputError(`A sheet has at most ${MOST_ROWS} rows.`);
  if (columns > MOST_COLUMNS) throw new InputError(`A sheet has at most ${MOST_COLUMNS} columns.`);
}

/** A spreadsheet takes a cell that begins like this for a formula, unless an apostrophe stands before it. */
export const FORMULA = /^'*(\s*[=+\-@]|[\t\r])/;

export function tidyCell(cell: string): string {
  const text = cell.replaceAll('\0', '').trim();
  return (text.startsWith("'") && FORMULA.test(text) ? text.slice(1) : text).replaceAll('\r\n', '\n');
}

interface Merge {
  readonly row: number;
  readonly column: number;
  readonly rows: number;
  readonly columns: number;
}

/** A few bytes can repeat or merge a cell millions of times. */
const MOST_CELLS = 3_000_000;

/** Collects the cells of a workbook's sheet. */
export class SheetBuilder {
  readonly hiddenRows: number[] = [];
  readonly merges: Merge[] = [];
  private readonly rows: (string | undefined)[][] = [];
  private readonly valueless = new Map<number, number[]>();
  private cellsSet = 0;

  set(row: number, column: number, text: string): void {
    if (text === '') return;
    checkSize(row + 1, column + 1);
    this.count();
    const cells = this.rows[row] ?? [];
    this.rows[row] = cells;
    cells[column] = text;
  }

  setValueless(row: number, column: number): void {
    checkSize(row + 1, column + 1);
    this.valueless.set(row, [...(this.valueless.get(row) ?? []), column]);
  }

  /** A merged cell shows in every row and column that it covers, so it fills them. */
  build(name: string, isHidden: boolean): Sheet {
    const width = this.rows.reduce((most, cells) => Math.max(most, cells.length), 0);
    for (const { row, column, rows, columns } of this.merges) {
      const text = this.rows[row]?.[column];
      for (let down = row; text && down < Math.min(row + rows, this.rows.length); down++) {
        this.count();
        // A row that holds nothing else stays blank.
        for (let across = column; this.rows[down] && across < Math.min(column + columns, width); across++)
          this.set(down, across, text);
      }
    }
    const rows = Array.from(this.rows, (cells = []) => Array.from(cells, (cell = '') => tidyCell(cell)));
    return { name, rows, isHidden, hiddenRows: this.hiddenRows, valueless: this.valueless };
  }

  private count(): void {
    if (++this.cellsSet > MOST_CELLS) throw new InputError(`A sheet has at most ${MOST_CELLS} cells.`);
  }
}
