import { InputError } from '../../dice/index.ts';
import type { Unpacker } from '../import/unpack.ts';
import { BUILT_IN_FORMATS, shownNumber } from './number-formats.ts';
import { type Sheet, SheetBuilder } from './sheet.ts';
import { type Attributes, walkXml } from './xml.ts';

const isTrue = (flag: string | undefined) => flag === '1' || flag === 'true';
const unescaped = (text: string) =>
  text.replace(/_x([\da-f]{4})_/gi, (_, code) => String.fromCharCode(parseInt(code, 16)));

/** The attributes of each element with some tag. */
function elements(xml: Uint8Array | undefined, wanted: string): Attributes[] {
  const found: Attributes[] = [];
  walkXml(xml, { open: (tag, attributes) => tag === wanted && found.push(attributes) });
  return found;
}

function sharedStrings(xml: Uint8Array | undefined): string[] {
  const strings: string[] = [];
  const inside = new Set<string>();
  walkXml(xml, {
    open(tag) {
      inside.add(tag);
      if (tag === 'si') strings.push('');
    },
    text(text) {
      // `rPh` holds a guide to pronunciation, which the cell does not show.
      if (inside.has('si') && inside.has('t') && !inside.has('rPh')) strings[strings.length - 1] += text;
    },
    close: (tag) => inside.delete(tag),
  });
  return strings;
}

/** The number format of each style of cell. */
function numberFormats(xml: Uint8Array | undefined): (string | undefined)[] {
  const patterns = new Map(Object.entries<string | undefined>(BUILT_IN_FORMATS));
  const formats: (string | undefined)[] = [];
  let list = '';
  walkXml(xml, {
    open(tag, { numFmtId = '', formatCode }) {
      if (['numFmts', 'cellXfs', 'cellStyleXfs', 'dxfs'].includes(tag)) list = tag;
      if (tag === 'numFmt' && list === 'numFmts') patterns.set(numFmtId, formatCode);
      if (tag === 'xf' && list === 'cellXfs') formats.push(patterns.get(numFmtId));
    },
  });
  return formats;
}

/** `B3` is row 2 and column 1, counted from 0. */
function placeOf(reference = '') {
  const [, letters, number] = /^([A-Z]{1,3})([1-9]\d{0,6})$/.exec(reference) ?? [];
  if (!letters) return undefined;
  return {
    row: Number(number) - 1,
    column: [...letters].reduce((sum, each) => sum * 26 + parseInt(each, 36) - 9, 0) - 1,
  };
}

interface Workbook {
  readonly strings: readonly string[];
  readonly formats: readonly (string | undefined)[];
}

function textOf(value: string, { t: type, s: style }: Attributes, { strings, formats }: Workbook): string {
  if (value === '' || type === 'e') return '';
  if (type === 's') return unescaped(strings[Number(value)] ?? '');
  if (type === 'b') return String(isTrue(value));
  const isNumber = (type ?? 'n') === 'n' && Number.isFinite(Number(value));
  return isNumber ? shownNumber(Number(value), formats[Number(style)]) : unescaped(value);
}

function cellsIn(xml: Uint8Array | undefined, workbook: Workbook): SheetBuilder {
  const sheet = new SheetBuilder();
  const inside = new Set<string>();
  let [row, column] = [-1, -1];
  let cell = { attributes: {} as Attributes, value: '', isFormula: false };
  walkXml(xml, {
    open(tag, attributes) {
      inside.add(tag);
      if (tag === 'row')
        [row, column] = [/^[1-9]\d*$/.test(attributes.r ?? '') ? Number(attributes.r) - 1 : row + 1, -1];
      if (tag === 'row' && isTrue(attributes.hidden)) sheet.hiddenRows.push(row);
      if (tag === 'c') {
        ({ row, column } = placeOf(attributes.r) ?? { row: Math.max(0, row), column: column + 1 });
        cell = { attributes, value: '', isFormula: false };
      }
      if (tag === 'f') cell.isFormula = true;
      const [from, to] = tag === 'mergeCell' ? (attributes.ref ?? '').split(':').map(placeOf) : [];
      if (from && to) sheet.merges.push({ ...from, rows: to.row - from.row + 1, columns: to.column - from.column + 1 });
    },
    text(text) {
      if (inside.has('v') || (inside.has('t') && !inside.has('rPh'))) cell.value += text;
    },
    close(tag) {
      inside.delete(tag);
      if (tag !== 'c') return;
      const { attributes, value, isFormula } = cell;
      if (attributes.t === 'e' || (isFormula && value === '' && attributes.t !== 'str'))
        sheet.setValueless(row, column);
      sheet.set(row, column, textOf(value, attributes, workbook));
    },
  });
  return sheet;
}

export function xlsxSheets(bytes: Uint8Array, unpacker: Unpacker): Sheet[] {
  const files = unpacker.unzip(bytes, 'XLSX workbook', (path) => /\.(xml|rels)$/.test(path));
  const links = elements(files.get('xl/_rels/workbook.xml.rels'), 'Relationship');
  const fileAt = ({ Target = '' }: Attributes = {}) =>
    files.get(Target.startsWith('/') ? Target.slice(1) : `xl/${Target}`);
  const part = (name: string) =>
    fileAt(links.find(({ Type }) => Type?.endsWith(`/${name}`))) ?? files.get(`xl/${name}.xml`);
  const workbook = { strings: sharedStrings(part('sharedStrings')), formats: numberFormats(part('styles')) };
  const unread = new Map(links.map((link) => [link.Id, fileAt(link)]));
  const sheets = elements(files.get('xl/workbook.xml'), 'sheet').map(({ name = '', state = 'visible', ...others }) => {
    const [, id] = Object.entries(others).find(([key]) => key.endsWith(':id')) ?? [];
    const xml = unread.get(id);
    if (!xml) throw new InputError(`This is not a readable XLSX workbook: its sheet "${name}" is missing.`);
    for (const [other, same] of unread) if (same === xml) unread.delete(other);
    return cellsIn(xml, workbook).build(name, state !== 'visible');
  });
  if (sheets.length === 0) throw new InputError('This is not a readable XLSX workbook: it has no sheets.');
  return sheets;
}
