// The groups that rows stand in, such as headings or nested keys, become columns, which can fill a field like any other.
import type { RuleSet } from '../../engine/rule-set.ts';
import { loreInEnglish } from '../languages/translate.ts';
import { sheetFields } from './fields.ts';
import type { Mapping } from './mapping.ts';
import { distinctHeaders, type ListTable } from './table.ts';

const GROUP_HEADERS = ['Heading', 'Outer heading', 'Outermost heading'];
export const LEVEL =
  /^(?:(?:level|lvl|niveau|stufe|poziom|nivel)[ _-]?\d{1,2}|\d{1,2}(?:st|nd|rd|th)?(?:[ _-]level)?|cantrips?)$/i;

export interface GroupedTable extends ListTable {
  readonly groupColumns: readonly number[];
}

export function withGroupColumns(table: ListTable): GroupedTable {
  const { headers, rows } = table;
  const depth = rows.reduce((most, { groups }) => Math.max(most, groups.length), 0);
  const added = GROUP_HEADERS.slice(0, depth);
  if (added.length === 0) return { ...table, groupColumns: [] };
  return {
    ...table,
    headers: distinctHeaders([...headers, ...added]),
    rows: rows.map((row) => ({ ...row, cells: [...headers.map((_, at) => row.cells[at] ?? ''), ...row.groups] })),
    groupColumns: added.map((_, at) => headers.length + at),
  };
}

/** Maps each group column whose names are levels, or arts or lores, unless another column has that field. */
export function withGroupsMapped(mapped: Mapping, table: GroupedTable, unread: ReadonlySet<number>, ruleSet: RuleSet) {
  const mapping = new Map(mapped);
  const { groups, placeholder = {} } = ruleSet.importing ?? {};
  const hasLevels = sheetFields(ruleSet.spells).some(({ path }) => path === 'level');
  const columns = table.groupColumns
    .filter((column) => !unread.has(column) && ![...mapped.values()].includes(column))
    .map((column) => ({ column, names: [...new Set(table.rows.flatMap(({ cells }) => cells[column] || []))] }));
  const levels = columns.filter(({ names }) => names.every((name) => LEVEL.test(name)));
  if (hasLevels && levels[0] && !mapping.has('level')) mapping.set('level', levels[0].column);
  if (!groups || mapping.has(groups.field)) return mapping;
  const isKnown = (name: string) => groups.isKnown(name) || groups.isKnown(loreInEnglish(name));
  const others = columns.filter((each) => !levels.includes(each));
  const isNeeded = groups.field in placeholder;
  const best =
    others.find(({ names }) => names.filter(isKnown).length * 2 >= names.length) ??
    others.find(({ names }) => isNeeded || (table.isGrouped && names.length > 0));
  if (best) mapping.set(groups.field, best.column);
  return mapping;
}
