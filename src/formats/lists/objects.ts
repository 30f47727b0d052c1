import { InputError } from '../../dice/index.ts';
import { isPlainObject } from '../../engine/parse.ts';
import { counted } from '../../engine/words.ts';
import type { ImportBatch } from '../import/batch.ts';
import { meansSpells } from '../languages/index.ts';
import { tablesInSheet } from '../spreadsheets/header.ts';
import { checkSize } from '../spreadsheets/sheet.ts';
import { fieldHeaded, sheetFields } from './fields.ts';
import { type FieldOfKey, type FoundObject, isUnderSpells, nameIn, objectsIn } from './find-objects.ts';
import { LEVEL } from './groups.ts';
import { chosenColumns, headerKey } from './mapping.ts';
import { distinctHeaders, type ListTable } from './table.ts';

/** Keys that only wrap a list, and name no group. */
const WRAPPER = /^(data|items?|results?|entries|records|rows|list|lists|content|values|default|all|magic|system)$/i;
/** Tools write 0 for a spell that has none of these. */
const ZERO_IS_NONE = ['damage', 'healing', 'heals', 'hits', 'duration', 'range'];
const UNITS = ['unit', 'units', 'type'];
const AMOUNTS = ['value', 'amount', 'number'];

function textOf(value: unknown): string {
  if (Array.isArray(value) && value.length === 1) return textOf(value[0]);
  if (Array.isArray(value) && !value.some((item) => typeof item === 'object'))
    return value.join(value.some((item) => String(item).length > 40) ? '\n' : ', ');
  return typeof value === 'object' && value !== null ? JSON.stringify(value) : String(value ?? '').trim();
}

/** An object as one row. Nested keys are joined with points, and `{ value: 3, unit: "rounds" }` is one cell. */
export function cellsOf(fields: Readonly<Record<string, unknown>>, prefix = ''): Record<string, string> {
  return Object.fromEntries(
    Object.entries(fields).flatMap(([name, given]): [string, string][] => {
      const value = Array.isArray(given) && given.length === 1 && name !== 'steps' ? given[0] : given;
      if (!isPlainObject(value)) return [[prefix + name, name === 'steps' ? JSON.stringify(value) : textOf(value)]];
      const amount = AMOUNTS.find((key) => key in value && !isPlainObject(value[key]));
      if (!amount) return Object.entries(cellsOf(value, `${prefix}${name}.`));
      const unit = /^[\d.]+$/.test(textOf(value[amount]))
        ? UNITS.find((key) => /^[a-z]+$/.test(textOf(value[key])))
        : undefined;
      const rest = Object.entries(value).filter(([key]) => ![amount, unit, 'label', 'type'].includes(key));
      const text = [value[amount], unit && value[unit]].map(textOf).join(' ').trim();
      return [[prefix + name, text], ...Object.entries(cellsOf(Object.fromEntries(rest), `${prefix}${name}.`))];
    }),
  );
}

function fieldOfKeyIn(batch: ImportBatch): FieldOfKey {
  const fields = sheetFields(batch.world.ruleSet.spells);
  const chosen = new Map([...chosenColumns(batch)].map(([path, header]) => [headerKey(header), path]));
  return (key) =>
    chosen.get(headerKey(key)) ?? (batch.memory.columns.get(headerKey(key)) || fieldHeaded(key, fields)?.path);
}

/** The objects that are spells: those listed as such, or else those in lists that have a spell's fields. */
function likeliest(all: readonly FoundObject[]): FoundObject[] {
  const listOf = ({ place }: FoundObject) => place.replace(/\[\d+\]$|(^|\.)[^.]*$/, '');
  const spellLike = new Set(all.filter(({ likeness }) => likeness > 0).map(listOf));
  const isInLevel = ({ ancestors }: FoundObject) =>
    ancestors.some((step) => typeof step === 'string' && LEVEL.test(step));
  const listed = all.filter((each) => isUnderSpells(each));
  const alike = all.filter((each) => spellLike.has(listOf(each)) || (each.isNamed && isInLevel(each)));
  return [listed, alike, all.filter(({ isNamed }) => isNamed)].find((some) => some.length > 0) ?? [...all];
}

function skipOthers(others: readonly FoundObject[], batch: ImportBatch): void {
  const counts = new Map<string, number>();
  for (const { place } of others) {
    const top = /^[^.[]*/.exec(place)?.[0] || 'the top';
    counts.set(top, (counts.get(top) ?? 0) + 1);
  }
  for (const [top, count] of counts)
    batch.skip({
      code: 'not-spells',
      where: batch.at(top),
      reason: `${counted(count, 'entry does', 'entries do')} not look like a spell.`,
    });
}

function rowOf({ fields, ancestors, key, isNamed }: FoundObject, fieldOf: FieldOfKey) {
  const cells = new Map(Object.entries(cellsOf(fields)));
  const filled = new Set([...cells.keys()].map(fieldOf));
  const isKeyedByName = !isNamed && key !== undefined && !filled.has('name');
  if (isKeyedByName) cells.set('Name', key);
  const groups: string[] = [];
  for (const [index, step] of [...ancestors.entries()].reverse()) {
    if (typeof step === 'string') {
      // A key above a named group is only its id.
      const next = ancestors[index + 1];
      const isId = isPlainObject(next) && nameIn(next, fieldOf) !== undefined;
      if (!isId && !meansSpells(step) && !WRAPPER.test(step) && !isFieldKey(step, fieldOf)) groups.push(step);
      continue;
    }
    const name = nameIn(step, fieldOf);
    if (name) groups.push(name);
    // A group's own level, lore or page holds for all its spells.
    for (const [own, value] of Object.entries(step)) {
      const field = typeof value === 'object' ? undefined : fieldOf(own);
      const isShared =
        field === 'level' || field === 'page' || (!name && ['lore', 'art', 'category', 'type'].includes(field ?? ''));
      if (!isShared || filled.has(field)) continue;
      cells.set(own, textOf(value));
      filled.add(field);
    }
  }
  for (const [own, text] of cells)
    if (/^(0|false)$/.test(text) && ZERO_IS_NONE.includes(fieldOf(own) ?? '')) cells.set(own, '');
  return { cells, groups };
}

/** `schools` and `ecole` say what the groups under them are, and are no groups themselves. */
const isFieldKey = (key: string, fieldOf: FieldOfKey) =>
  [key, key.replace(/s$/, '')].some((each) => ['lore', 'art', 'category', 'level'].includes(fieldOf(each) ?? ''));

/** The spells in some JSON or YAML as a table, with a column for each key. */
export function objectTables(data: unknown, batch: ImportBatch): ListTable[] {
  if (Array.isArray(data) && data.length > 0 && data.every((row) => Array.isArray(row) && !row.some(isPlainObject))) {
    const rows = data.map((row: unknown[]) => row.map(textOf));
    checkSize(
      rows.length,
      rows.reduce((most, row) => Math.max(most, row.length), 0),
    );
    return tablesInSheet({ rows }, batch);
  }
  const fieldOf = fieldOfKeyIn(batch);
  const all = objectsIn(data, fieldOf);
  const spells = likeliest(all);
  if (spells.length === 0)
    throw new InputError('No list of spells was found in it. Each spell needs a name and its own fields.');
  const rows = spells.map((each) => ({ where: batch.at(each.place || 'the top'), ...rowOf(each, fieldOf) }));
  const keys = new Set<string>();
  for (const { cells } of rows) for (const key of cells.keys()) keys.add(key);
  checkSize(rows.length, keys.size);
  const taken = new Set(spells);
  skipOthers(
    all.filter((each) => !taken.has(each)),
    batch,
  );
  const inner = new Set(rows.map(({ groups }) => groups[0]));
  const isInNamedGroup = spells.some(({ ancestors }) =>
    ancestors.slice(1).some((step) => (typeof step === 'string' ? isFieldKey(step, fieldOf) : nameIn(step, fieldOf))),
  );
  return [
    {
      headers: distinctHeaders([...keys]),
      rows: rows.map((row) => ({ ...row, cells: [...keys].map((key) => row.cells.get(key) ?? '') })),
      isGrouped: inner.size > 1 || isInNamedGroup,
    },
  ];
}
