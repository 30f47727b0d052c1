import { InputError } from '../../dice/index.ts';
import { isPlainObject, parseWith } from '../../engine/parse.ts';
import type { BaseSpell } from '../../engine/records.ts';
import { PLACEHOLDER_NOTE, type Reading } from '../import/reading.ts';
import { type SheetField, sheetFields, valueAt } from './fields.ts';

const NOTHING = /^([-–—]+|n\/a|none)$/i;
const YES = /^(y|yes|true|on|x|1|✓|✔)$/i;
const NO = /^(n|no|false|off|0)$/i;
// Three digits after a point or comma may be thousands, so they are no number to us.
const NUMBER =
  /^(?:(?:level|lvl|lv|l)\.? ?)?([+-]?\d+(?:[.,]\d{1,2}|[.,]\d+e\+?\d+)?)(?: ?(?:mps?|pps?|points?|pts?)\.?|[+.)]|(?:st|nd|rd|th)(?:[ -]level)?)?$/i;
const ROMAN_LEVELS = ['I', 'II', 'III', 'IV', 'V', 'VI', 'VII', 'VIII', 'IX', 'X'];
const PRICE = /^(\d+)(?: ?(?:mps?|points?))? ?(?:per |\/ ?)(.+)$/i;

/** What a cell may mean for a field, the likeliest first. */
function meaningsOf(text: string, { path, types }: SheetField): unknown[] {
  if (path === 'level' && ROMAN_LEVELS.includes(text)) return [ROMAN_LEVELS.indexOf(text) + 1];
  const [, digits] = NUMBER.exec(text.normalize('NFKC').replace('−', '-')) ?? [];
  const number = digits === undefined ? [] : [Number(digits.replace(',', '.'))];
  if (types.includes('string')) return types.length > 1 && digits === text ? [...number, text] : [text];
  if (/^[[{]/.test(text)) return [jsonIn(text), text];
  if (types.includes('boolean') && (YES.test(text) || NO.test(text))) return [YES.test(text)];
  if (types.includes('array')) return [text.split(/\s*[,;]\s*/).filter(Boolean)];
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
  /** Those not yet found wanting. */
  readonly meanings: unknown[];
}

/** `3 per missile` fills two fields, where spells have both. */
function withPriceSplit(texts: Readonly<Record<string, string>>, fields: readonly SheetField[]) {
  const [, cost, per] = PRICE.exec(texts.cost ?? '') ?? [];
  return cost && per && !texts.per && fields.some(({ path }) => path === 'per') ? { ...texts, cost, per } : texts;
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

/**
 * Adds a spell from text for each field, by its path. Text that its field cannot hold goes in the spell's notes with a
 * warning, unless the field would then take a default: that would be a guess, so the spell is skipped.
 */
export function addSpellFromText(texts: Readonly<Record<string, string>>, where: string, reading: Reading): void {
  const { spells } = reading.world.ruleSet;
  const fields = sheetFields(spells);
  const given = withPriceSplit(texts, fields);
  const cells = fields.flatMap((field): Cell[] => {
    const text = (given[field.path] ?? '').replaceAll('\u00a0', ' ');
    const isFreeText = ['name', 'notes', 'description'].includes(field.path);
    return text === '' || (NOTHING.test(text) && !isFreeText)
      ? []
      : [{ field, text, meanings: meaningsOf(text, field) }];
  });
  const needed = neededFromLibrary(texts.name ?? '', reading);
  const { spell, faults } = settle(cells, (record) => parseWith(spells.schema, { ...needed, ...record }));
  const guessed = faults.find(({ cell }) => !spell || valueAt(spell, cell?.field.path) !== undefined);
  if (!spell || guessed) {
    reading.skip(where, guessed?.message ?? '', texts.name);
    return;
  }
  const kept = faults.map(({ cell }) => `${cell?.field.label}: ${cell?.text}`);
  const notes = withLines(spell.notes ?? inLibrary(spell.name, reading)?.notes, kept);
  const noted = spells.schema.safeParse({ ...spell, notes });
  if (kept.length > 0 && !noted.success) {
    reading.skip(where, faults[0]?.message ?? '', texts.name);
    return;
  }
  reading.warnings.push(...faults.map(({ message }) => `${spell.name}: ${message} It is kept in the spell's notes.`));
  if (!inLibrary(spell.name, reading)) reading.warnings.push(...blanksFilled(spell, given, fields));
  const read = kept.length > 0 && noted.success ? noted.data : spell;
  reading.add(spells, read, where, { ...recordOf(cells), ...(kept.length > 0 && { notes: read.notes }) });
}

/** A cell may be blank because it is merged with the one above, and then a number in its place is likely wrong. */
function blanksFilled(spell: BaseSpell, texts: Readonly<Record<string, string>>, fields: readonly SheetField[]) {
  return fields.flatMap(({ path, label }) => {
    const value = texts[path] === '' && ['level', 'cost'].includes(path) && valueAt(spell, path);
    return value ? `${spell.name}: ${label} is blank, so it is taken as ${value}.` : [];
  });
}

/** The spell of that name that the campaign has, unless it is only a placeholder. */
export function inLibrary(name: string, { world }: Reading): BaseSpell | undefined {
  const old = world.find(world.ruleSet.spells, name);
  return old?.notes === PLACEHOLDER_NOTE ? undefined : old;
}

/** Notes with some lines added, unless an earlier import added them. */
export function withLines(notes: string | undefined, lines: readonly string[]): string {
  const added = lines.filter((line) => !`\n${notes}\n`.includes(`\n${line}\n`));
  return [notes, ...added].filter(Boolean).join('\n');
}

/** The fields that no spell can do without, from the spell of that name that the campaign has, if it has one. */
export function neededFromLibrary(name: string, reading: Reading): Record<string, unknown> {
  const { importing } = reading.world.ruleSet;
  const old = inLibrary(name, reading);
  if (!old) return {};
  return Object.fromEntries(Object.keys(importing?.placeholder ?? {}).map((field) => [field, valueAt(old, field)]));
}

/** Tries each cell's meanings until the schema is content, leaving out the cells for which none will do. */
function settle(cells: readonly Cell[], parse: (record: object) => BaseSpell) {
  const faults: { cell?: Cell; message: string }[] = [];
  for (;;) {
    try {
      return { spell: parse(recordOf(cells)), faults };
    } catch (fault) {
      if (!(fault instanceof InputError)) throw fault;
      const place = `${fault.place.join('.')}.`;
      const cell = cells.findLast(({ field, meanings }) => meanings.length > 0 && place.startsWith(`${field.path}.`));
      if (!cell) return { faults: [...faults, { message: fault.message }] };
      cell.meanings.shift();
      if (cell.meanings.length === 0) faults.push({ cell, message: `${cell.field.label}: ${fault.reason}` });
    }
  }
}
