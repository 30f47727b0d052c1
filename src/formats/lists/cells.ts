import { InputError } from '../../dice/index.ts';
import { isPlainObject, parseWith } from '../../engine/parse.ts';
import type { BaseSpell, RecordKind } from '../../engine/records.ts';
import type { SpellCells } from '../../engine/rule-set.ts';
import { yesOrNo } from '../languages/index.ts';
import { type SheetField, sheetFields } from './fields.ts';

const NOTHING = /^([-–—]+|n\/a|none|null|\[\]|\{\}|aucune?|keine?r?|brak|ningun[oa])$/i;
// Three digits after a point or comma may be thousands, so they are not read as a number.
const NUMBER =
  /^(?:(?:level|lvl|lv|l|cn|niveau|stufe|poziom|nivel)[._-]? ?)?([+-]?\d+(?:[.,]\d{1,2}|(?:[.,]\d+)?e\+?\d+)?)(?: ?(?:mps?|pps?|(?:magic |power )?points?|pts?)\.?|[+.)]|(?:st|nd|rd|th)(?:[ _-]level)?)?$/i;
/** Rolemaster's lists have a box to tick before each level. */
const TICK_BOX = /^[❏❑☐□] ?/;
const ROMAN_LEVELS = ['I', 'II', 'III', 'IV', 'V', 'VI', 'VII', 'VIII', 'IX', 'X'];
const FREE_TEXT = ['name', 'notes', 'description'];

export const isBlank = (text: string | undefined) => !text || NOTHING.test(text);

/** What a cell may mean for a field, the likeliest first. */
function meaningsOf(text: string, { path, types }: SheetField): unknown[] {
  if (FREE_TEXT.includes(path)) return [text];
  if (path === 'level' && ROMAN_LEVELS.includes(text)) return [ROMAN_LEVELS.indexOf(text) + 1];
  const [, digits] = NUMBER.exec(text.normalize('NFKC').replace('−', '-').replace(TICK_BOX, '')) ?? [];
  const number = digits === undefined ? [] : [Number(digits.replace(',', '.'))];
  if (/^[[{]/.test(text) && types.join() !== 'string') return [jsonIn(text), text];
  if (types.includes('string')) return types.length > 1 && digits === text ? [...number, text] : [text];
  if (types.includes('boolean') && yesOrNo(text) !== undefined) return [yesOrNo(text)];
  if (types.includes('array')) return [text.split(/\s*[,;\n]\s*/).filter(Boolean)];
  return [...number, text];
}

function jsonIn(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}

interface Cell {
  readonly field: SheetField;
  readonly text: string;
  /** The meanings that the schema has not yet rejected. */
  readonly meanings: unknown[];
}

function recordOf(cells: readonly Cell[]): Record<string, unknown> {
  const record: Record<string, unknown> = {};
  for (const { field, meanings } of cells.filter((cell) => cell.meanings.length > 0)) {
    const [name = '', part] = field.path.split('.');
    const whole = record[name];
    // Beside a column for one of its parts, a column for the whole holds its name.
    const parts = isPlainObject(whole) ? whole : whole === undefined ? {} : { name: String(whole) };
    record[name] = part === undefined ? meanings[0] : { ...parts, [part]: meanings[0] };
  }
  return record;
}

export interface CellsRead {
  /** Undefined if the cells that can be read make no spell. */
  readonly spell?: BaseSpell;
  /** The fields that the cells give. */
  readonly said: Record<string, unknown>;
  /** One with no cell is a fault of the whole row. */
  readonly faults: readonly { readonly cell?: Cell; readonly message: string }[];
}

/** Tries each cell's meanings until the schema accepts the row. A cell with no accepted meaning is left out. */
export function readCells(texts: SpellCells, base: object, spells: RecordKind<BaseSpell>): CellsRead {
  const cells = sheetFields(spells).flatMap((field): Cell[] => {
    const text = texts[field.path];
    if (!text || (isBlank(text) && !FREE_TEXT.includes(field.path))) return [];
    return [{ field, text, meanings: meaningsOf(text, field) }];
  });
  const faults: { cell?: Cell; message: string }[] = [];
  for (;;) {
    const said = recordOf(cells);
    try {
      return { spell: parseWith(spells.schema, { ...base, ...said }), said, faults };
    } catch (fault) {
      if (!(fault instanceof InputError)) throw fault;
      const place = `${fault.place.join('.')}.`;
      const cell = cells.findLast(({ field, meanings }) => meanings.length > 0 && place.startsWith(`${field.path}.`));
      if (!cell) return { said, faults: [...faults, { message: fault.message }] };
      cell.meanings.shift();
      if (cell.meanings.length === 0) faults.push({ cell, message: `${cell.field.label}: ${fault.reason}` });
    }
  }
}
