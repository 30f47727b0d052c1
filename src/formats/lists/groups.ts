// The groups that rows stand in, such as headings or nested keys, become columns, which can fill a field like any other.
import type { RuleSet } from '../../engine/rule-set.ts';
import type { ImportBatch } from '../import/batch.ts';
import { loreInEnglish } from '../languages/translate.ts';
import { sheetFields } from './fields.ts';
import type { Mapping } from './mapping.ts';
import { distinctHeaders, type ListRow, type ListTable } from './table.ts';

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

/** Maps each group column whose names are levels, or arts or lores, unless a better column has that field. */
export function withGroupsMapped(
  mapped: Mapping,
  chosen: Mapping,
  table: GroupedTable,
  unread: ReadonlySet<number>,
  ruleSet: RuleSet,
) {
  const mapping = new Map(mapped);
  const { groups, placeholder = {} } = ruleSet.importing ?? {};
  const hasLevels = sheetFields(ruleSet.spells).some(({ path }) => path === 'level');
  const columns = table.groupColumns
    .filter((column) => !unread.has(column) && ![...mapped.values()].includes(column))
    .map((column) => ({ column, names: [...new Set(table.rows.flatMap(({ cells }) => cells[column] || []))] }))
    .filter(({ names }) => names.length > 0);
  const levels = columns.filter(({ names }) => names.every((name) => LEVEL.test(name)));
  if (hasLevels && levels[0] && !mapping.has('level')) mapping.set('level', levels[0].column);
  if (!groups || chosen.has(groups.field)) return mapping;
  const isKnown = (name: string) => groups.isKnown(name) || groups.isKnown(loreInEnglish(name));
  const others = columns.filter((each) => !levels.includes(each));
  const isNeeded = groups.field in placeholder;
  const headed = mapping.get(groups.field);
  // A column headed "Type" may say only "Arcane", under headings that name the lores.
  if (headed !== undefined && table.rows.some(({ cells }) => isKnown(cells[headed] ?? ''))) return mapping;
  const best =
    others.find(({ names }) => names.filter(isKnown).length * 2 >= names.length) ??
    others.find(() => headed === undefined && (isNeeded || table.isGrouped));
  if (best) mapping.set(groups.field, best.column);
  return mapping;
}

const FROM_ABOVE = 'the one above';

/** A sheet that names a lore or list only on its first row, as CSV does for merged cells, is asked about. */
export function withBlankGroupsAsked(table: GroupedTable, mapping: Mapping, batch: ImportBatch): readonly ListRow[] {
  const { field = '' } = batch.world.ruleSet.importing?.groups ?? {};
  const column = mapping.get(field) ?? -1;
  const { rows, groupColumns } = table;
  const written = rows.flatMap(({ cells }) => cells[column] || []);
  const isOnlyOnFirstRows =
    rows[0]?.cells[column] && written.length * 2 <= rows.length && new Set(written).size === written.length;
  if (!isOnlyOnFirstRows || groupColumns.includes(column)) return rows;
  const text = `Most rows leave the ${field} blank. Which ${field} do they have?`;
  const question = { id: `blank ${field}`, text, choices: [FROM_ABOVE, 'none'], assumed: 'none' };
  if (batch.questions.ask(question) !== FROM_ABOVE) return rows;
  let above = '';
  return rows.map((row) => {
    above = row.cells[column] || above;
    return { ...row, cells: table.headers.map((_, at) => (at === column ? above : (row.cells[at] ?? ''))) };
  });
}
