import type { ImportBatch } from '../import/batch.ts';
import { meansSpells } from '../languages/index.ts';
import { checkSize } from '../spreadsheets/sheet.ts';
import { distinctHeaders, type ListRow, type ListTable } from './table.ts';

const HEADING = /^ {0,3}(#{1,6}) +(.+)/;

/** Emphasis, code and links as their text. A star that closes nothing stays, as Rolemaster's lists use one. */
function plain(cell: string): string {
  return cell
    .slice(0, 20_000)
    .replace(/<br ?\/?>/gi, '\n')
    .replace(/\[\[(?:[^[\]|]{1,200}\\?\|)?([^[\]|]{1,200})\]\]/g, '$1')
    .replace(/!?\[([^[\]]{0,200})\]\([^()]{0,500}\)/g, '$1')
    .replace(/(?<![\\\w])(\*{1,3}|_{1,3}|`)(?=[^\s*_])(.{1,500}?)(?<![\s\\])\1(?!\w)/g, '$2')
    .replace(/\\([\\`*_|[\]()#+.!-])/g, '$1')
    .trim();
}

function cellsOn(line: string): string[] {
  const inner = line
    .trim()
    .replace(/^\|/, '')
    .replace(/(?<!\\)\|$/, '');
  return inner.split(/(?<!\\)\|/).map(plain);
}

const isRule = (line = '') => line.includes('|') && /^[\s|:-]+$/.test(line) && line.includes('-');

/** The tables in a text, each in the groups that the headings above it name. */
export function markdownTables(text: string, batch: ImportBatch): ListTable[] {
  if (!/-:? *\||\| *:?-/.test(text)) return [];
  const lines = text.split(/\r\n?|\n/);
  const byHeaders = new Map<string, { headers: string[]; rows: ListRow[] }>();
  const headings: string[] = [];
  let rows: ListRow[] | undefined;
  for (const [index, line] of lines.entries()) {
    const [, marks, title] = HEADING.exec(line) ?? [];
    if (marks && title) {
      headings.length = marks.length;
      headings[marks.length - 1] = plain(title).replace(/ #+$/, '');
    }
    if (marks || !line.includes('|')) rows = undefined;
    else if (!rows && isRule(lines[index + 1]) && !isRule(line)) {
      const headers = distinctHeaders(cellsOn(line));
      checkSize(0, headers.length);
      // Tables with the same headers are one list, so that their headings can be seen to be lores.
      const table = byHeaders.get(headers.join('|')) ?? { headers, rows: [] };
      byHeaders.set(headers.join('|'), table);
      rows = table.rows;
    } else if (rows && !isRule(line)) {
      const groups = headings.filter((heading) => !meansSpells(heading)).reverse();
      const cells = cellsOn(line);
      if (cells.some(Boolean)) rows.push({ where: batch.at(`line ${index + 1}`), cells, groups });
      checkSize(rows.length, cells.length);
    }
  }
  return [...byHeaders.values()];
}
