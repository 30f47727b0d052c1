import { InputError } from '../../dice/index.ts';
import type { Unpacker } from '../import/unpack.ts';
import { type Sheet, SheetBuilder } from './sheet.ts';
import { type Attributes, walkXml } from './xml.ts';

const countIn = (attributes: Attributes, name: string) => Math.max(1, Math.floor(Number(attributes[name])) || 1);

/** A cell holds the text that it shows. A clock value and a plain number are taken whole, as a format may hide a part. */
function textOf(attributes: Attributes, lines: readonly string[]): string {
  const shown = lines.join('\n');
  const [, hours, minutes, seconds] = /^PT(\d+)H(\d\d)M(\d\d)/.exec(attributes['office:time-value'] ?? '') ?? [];
  if (hours) return `${Number(hours)}:${minutes}:${seconds}`;
  const isPlain = attributes['office:value-type'] === 'float' && /^[\d\s.,-]*$/.test(shown);
  return attributes['office:boolean-value'] ?? (isPlain ? attributes['office:value'] : undefined) ?? shown;
}

/** Reads one sheet's rows. A row or a cell may stand for many that are alike. */
class OdsSheet {
  readonly cells = new SheetBuilder();
  row = 0;
  column = 0;
  rowCount = 1;

  addCell(attributes: Attributes, lines: readonly string[]): void {
    const { cells, row, column, rowCount } = this;
    const count = countIn(attributes, 'table:number-columns-repeated');
    const isValueless =
      attributes['calcext:value-type'] === 'error' || ('table:formula' in attributes && lines.length === 0);
    const text = isValueless ? '' : textOf(attributes, lines);
    if (isValueless) cells.setValueless(row, column);
    for (let down = 0; text !== '' && down < rowCount; down++)
      for (let across = 0; across < count; across++) cells.set(row + down, column + across, text);
    const [rows, columns] = [
      countIn(attributes, 'table:number-rows-spanned'),
      countIn(attributes, 'table:number-columns-spanned'),
    ];
    if (rows * columns > 1) cells.merges.push({ row, column, rows, columns });
    this.column += count;
  }
}

export function odsSheets(bytes: Uint8Array, unpacker: Unpacker): Sheet[] {
  const content = unpacker.unzip(bytes, 'ODS workbook', (path) => path === 'content.xml').get('content.xml');
  const sheets: Sheet[] = [];
  const hiddenStyles = new Set<string | undefined>();
  const open = new Map<string, Attributes>();
  let sheet = new OdsSheet();
  let lines: string[] = [];
  const write = (text: string) => {
    if (open.has('p') && !open.has('annotation') && lines.length > 0) lines[lines.length - 1] += text;
  };
  walkXml(content, {
    open(tag, attributes) {
      open.set(tag, attributes);
      if (attributes['table:display'] === 'false') hiddenStyles.add(open.get('style')?.['style:name']);
      if (tag === 'table') sheet = new OdsSheet();
      if (tag === 'table-row') [sheet.column, sheet.rowCount] = [0, countIn(attributes, 'table:number-rows-repeated')];
      if (tag === 'table-row' && attributes['table:visibility']) sheet.cells.hiddenRows.push(sheet.row);
      if (tag.endsWith('table-cell')) lines = [];
      if (tag === 'p' && !open.has('annotation')) lines.push('');
      if (tag === 's' || tag === 'tab' || tag === 'line-break') write(tag === 'line-break' ? '\n' : ' ');
    },
    text: write,
    close(tag) {
      const attributes = open.get(tag) ?? {};
      open.delete(tag);
      if (tag.endsWith('table-cell')) sheet.addCell(attributes, lines);
      if (tag === 'table-row') sheet.row += sheet.rowCount;
      if (tag === 'table')
        sheets.push(
          sheet.cells.build(attributes['table:name'] ?? '', hiddenStyles.has(attributes['table:style-name'] ?? '')),
        );
    },
  });
  if (sheets.length === 0) throw new InputError('This is not a readable ODS workbook: it has no sheets.');
  return sheets;
}
