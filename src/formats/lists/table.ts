/** A list of spells from any kind of file, before its columns are mapped to fields. */
export interface ListTable {
  /** Each is different, and none is empty. */
  readonly headers: readonly string[];
  readonly rows: readonly ListRow[];
  /** Set if the columns are known only by their positions. */
  readonly lacksHeader?: boolean;
  /** Set if the rows' groups are surely meant as such. A heading or a sheet's name may be only a title. */
  readonly isGrouped?: boolean;
}

export interface ListRow {
  readonly where: string;
  readonly cells: readonly string[];
  /** The names of the groups that it stands in, the innermost first. */
  readonly groups: readonly string[];
  /** The columns in which a formula has no value. */
  readonly valueless?: readonly number[] | undefined;
}

const positionHeader = (column: number) => `Column ${column + 1}`;

/** Gives a column with no header, or with the header of an earlier one, a header of its own. */
export function distinctHeaders(cells: readonly string[], width = cells.length): string[] {
  const seen = new Set<string>();
  return Array.from({ length: width }, (_, column) => {
    const cell = (cells[column] ?? '').replace(/\s+/g, ' ').slice(0, 100);
    const header = seen.has(cell.toLowerCase()) ? `${cell} (column ${column + 1})` : cell;
    if (cell !== '') seen.add(cell.toLowerCase());
    return header || positionHeader(column);
  });
}

export const shortened = (text: string, most = 40) => {
  const line = text.slice(0, 2 * most).replace(/\s+/g, ' ');
  return line.length > most ? `${line.slice(0, most - 1)}…` : line;
};

/** The first few of some texts, in quotes. */
export function sampleOf(texts: readonly string[], most = 5): string {
  const some = texts.slice(0, most).map((text) => `"${shortened(text)}"`);
  return some.join(', ') + (texts.length > most ? ` and ${texts.length - most} more` : '');
}
