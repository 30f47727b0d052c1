import { InputError } from '../../dice/index.ts';
import { suggest } from '../../engine/names.ts';
import { labelOf } from '../../engine/words.ts';
import { htmlAsText, looksLikeHtml } from '../html.ts';
import type { ImportBatch } from '../import/batch.ts';
import { BadOption, ChoiceNeeded } from '../import/faults.ts';
import { sheetFields } from './fields.ts';
import { type GroupedTable, withBlankGroupsAsked, withGroupColumns, withGroupsMapped } from './groups.ts';
import { chosenColumns, columnCalled, mappedByHeader, mappingOf, type TableMapping, unitIn } from './mapping.ts';
import { addSpellRow } from './spell-row.ts';
import { type ListRow, type ListTable, sampleOf, shortened } from './table.ts';

interface MappedTable extends GroupedTable, TableMapping {}

const MEASURES = ['range', 'duration', 'castingTime', 'area'];
const TOTALS = /^(grand |sub-?)?(totals?|summe|razem|suma):?$/i;

function mapped(given: ListTable, batch: ImportBatch): MappedTable {
  const { ruleSet } = batch.world;
  const table = withGroupColumns(given);
  const fields = sheetFields(ruleSet.spells);
  const mapping = mappingOf(table, batch, (chosen, unread) =>
    withGroupsMapped(mappedByHeader(table.headers, fields, chosen, unread), chosen, table, unread, ruleSet),
  );
  return { ...table, ...mapping };
}

const filledIn = ({ rows }: ListTable, column: number) => rows.find(({ cells }) => cells[column])?.cells[column];

/** Adds a table's columns to those that a screen offers. */
function offerColumns(table: MappedTable, batch: ImportBatch): void {
  const fieldAt = new Map([...table.mapping].map(([path, column]) => [column, path]));
  const known = batch.layout.columns?.headers ?? [];
  const first = table.rows.slice(0, 20);
  const added = table.headers.flatMap((header, column) => {
    if (known.some((each) => each.header === header) || !(fieldAt.has(column) || filledIn(table, column))) return [];
    const samples = [...new Set(first.flatMap(({ cells }) => (cells[column] ? shortened(cells[column], 60) : [])))];
    return { header, field: fieldAt.get(column), samples: samples.slice(0, 3) };
  });
  if (added.length === 0) return;
  const fields = sheetFields(batch.world.ruleSet.spells).map(({ path, label }) => ({ field: path, label }));
  batch.layout = { ...batch.layout, columns: { headers: [...known, ...added].slice(0, 500), fields } };
}

function warnOfColumns(table: MappedTable, batch: ImportBatch): void {
  const { headers, mapping, leftOut, recalled, groupColumns } = table;
  const read = new Set([...mapping.values(), ...leftOut, ...groupColumns]);
  const unread = headers.flatMap((header, column) => {
    const first = read.has(column) ? undefined : filledIn(table, column);
    return first ? (/^Column \d+$/.test(header) ? `${header}: ${first}` : header) : [];
  });
  if (unread.length > 0)
    batch.warn({
      code: 'columns-unread',
      remedy: 'columns',
      text: `These columns were not read: ${sampleOf(unread, 20)}.`,
    });
  if (recalled.length > 0) {
    const names = sampleOf(
      headers.filter((_, column) => recalled.includes(column)),
      20,
    );
    batch.warn({
      code: 'columns-remembered',
      remedy: 'columns',
      text: `These columns are mapped as they were last time: ${names}.`,
    });
  }
}

function nameless({ headers, rows, lacksHeader }: MappedTable, batch: ImportBatch): ChoiceNeeded {
  const reason = lacksHeader
    ? `The list has no header. Say by its position which column holds the names, and which the rest. It begins ${sampleOf(rows[0]?.cells ?? [], 3)}.`
    : `No column is headed "Name". The headers are ${sampleOf(headers, 8)}. Say which holds the names.`;
  return new ChoiceNeeded(reason, 'columns', batch.layout);
}

/** Reads the tables of one file. With `onlyIfSure`, a table of names and little else is not taken for spells. */
export function readTables(given: readonly ListTable[], batch: ImportBatch, onlyIfSure = false): void {
  const all = given.map((table) => mapped(table, batch));
  const isSure = ({ mapping }: MappedTable) =>
    mapping.has('name') && [...mapping.keys()].some((path) => !['name', 'description', 'notes', 'page'].includes(path));
  const sure = all.filter(isSure);
  if (all.length === 0 || (sure.length === 0 && onlyIfSure)) throw new InputError('No list of spells was found in it.');
  const named = sure.length > 0 ? sure : all.filter(({ mapping }) => mapping.has('name'));
  for (const table of named.length > 0 ? named : all) offerColumns(table, batch);
  if (named.length === 0 && all[0]) {
    checkChoicesMet(batch, all);
    throw nameless(all[0], batch);
  }
  for (const table of all) {
    if (named.includes(table)) {
      warnOfColumns(table, batch);
      for (const row of withBlankGroupsAsked(table, table.mapping, batch)) readRow(row, table, batch);
    } else if (table.rows[0]) {
      const reason = `This table is no list of spells. Its headers are ${sampleOf(table.headers)}.`;
      batch.skip({ code: 'not-spells', where: table.rows[0].where, reason, remedy: 'columns' });
    }
  }
}

/** Stops an import in which no file had the sheet or a column that a person asked for. */
export function checkChoicesMet(batch: ImportBatch, tables: readonly ListTable[] = []): void {
  const { layout, options } = batch;
  if (options.sheet !== undefined && !layout.sheets) throw new BadOption('Only a workbook has sheets.', ['sheet']);
  const headers = layout.columns?.headers.map(({ header }) => header) ?? [];
  const isMapped = (path: string) => layout.columns?.headers.some(({ field }) => field === path);
  const isThere = (wanted: string) =>
    [{ headers, rows: [] }, ...tables].some((table) => columnCalled(wanted, table) !== undefined);
  for (const [path, wanted] of headers.length > 0 ? chosenColumns(batch) : []) {
    const isByFirstCell = layout.header?.row === 0 && isMapped(path);
    if (wanted !== '' && !isThere(wanted) && !isByFirstCell)
      throw new ChoiceNeeded(`No column is headed "${wanted}". ${suggest(wanted, headers)}`, 'columns', layout);
  }
}

function readRow({ where, cells, valueless }: ListRow, { headers, mapping }: MappedTable, batch: ImportBatch): void {
  const texts: Record<string, string> = {};
  for (const [path, column] of mapping) {
    const cell = cells[column] ?? '';
    const text = (looksLikeHtml(cell) ? htmlAsText(cell) : cell).replaceAll('\u00a0', ' ');
    const unit = MEASURES.includes(path) && /^[\d.,]+$/.test(text) && unitIn(headers[column] ?? '');
    const isUsual = unit && batch.world.ruleSet.importing?.rangeUnit === 'yards' && /^y(ar)?ds?$/i.test(unit);
    texts[path] = unit && !isUsual ? `${text} ${unit}` : text;
  }
  const name = texts.name?.replace(/\s+/g, ' ') ?? '';
  for (const [field, column] of mapping) {
    if (!valueless?.includes(column)) continue;
    const text = `${name || where}: ${labelOf(field.replace('.', ' '))} is a formula with no value. Open the file in a spreadsheet program, and save it again.`;
    batch.warn({ code: 'no-value', name, field, text });
  }
  if (name === '')
    batch.skip({ code: 'no-name', where, reason: `It has no name: ${sampleOf(cells.filter(Boolean))}.` });
  else if (TOTALS.test(name)) batch.skip({ code: 'totals', where, name, reason: 'It is taken for a row of totals.' });
  else addSpellRow({ ...texts, name }, where, batch);
}
