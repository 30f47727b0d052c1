import { clsx } from 'clsx';
import { useState } from 'react';
import { faultInWords } from '../../../engine/faults.ts';
import type { RuleTableView } from '../../../host/api-types.ts';
import { ApiFault } from '../../api/index.ts';
import { Clashes } from '../../forms/Clashes.tsx';
import { asSchema } from '../../forms/schemas.ts';
import common from '../../styles/common.module.css';
import { Button, ButtonBar, ErrorNotice, LinkButton, Switch } from '../../ui/index.ts';
import { Marks } from '../Marks.tsx';
import { fieldsOf, fills, type RecordField } from '../record-fields.ts';
import { type CellFault, Grid } from './Grid.tsx';
import { BAND, cellKind } from './rows.ts';
import styles from './TableEditor.module.css';
import { useTableDraft } from './use-table-draft.ts';

function faultOf(error: unknown, columns: readonly RecordField[]): CellFault | undefined {
  if (!(error instanceof ApiFault)) return undefined;
  const [, row, name, ...inner] = error.place;
  const column = columns.find((each) => each.name === name);
  return column && typeof row === 'number'
    ? { row, column: column.name, text: faultInWords({ place: inner, reason: error.reason }) }
    : undefined;
}

/** One of the rules' tables as a grid. */
export function TableEditor({ table }: { table: RuleTableView }) {
  const { rows, stored, isEdited, edit, save, putBack, clashes, error } = useTableDraft(table);
  const [showsAll, setShowsAll] = useState(stored.length === 0);
  const all = fieldsOf(asSchema(table.schema.items));
  const fault = faultOf(error, all);
  const used = all.filter(
    (column) =>
      column.required ||
      cellKind(column) === 'steps' ||
      column.name === fault?.column ||
      [...stored, ...rows].some((row) => fills(row, column)),
  );
  const columns = showsAll ? all : used;
  return (
    <div className={clsx(common.page, styles.tableEditor)}>
      <Heading table={table} />
      {used.length < all.length && (
        <Switch label={`Show empty columns (${all.length - used.length})`} value={showsAll} onChange={setShowsAll} />
      )}
      <Grid label={table.title} columns={columns} rows={rows} fault={fault} onChange={edit} />
      <Legend columns={columns} />
      <ButtonBar>
        <Clashes clashes={clashes} />
        {error && !fault && <ErrorNotice error={error} />}
        <Button variant="primary" isDisabled={!isEdited} onPress={save}>
          Save the table
        </Button>
        <Button icon="plus" onPress={() => edit([...rows, {}])}>
          Add a row
        </Button>
        {isEdited && <Button onPress={() => edit(undefined)}>Discard changes</Button>}
        {table.changed && !isEdited && (
          <Button icon="undo" onPress={putBack}>
            Put back the built-in table
          </Button>
        )}
        <p className={clsx(common.muted, common.small)} role="status">
          {isEdited && 'Not saved yet'}
        </p>
      </ButtonBar>
    </div>
  );
}

function Heading({ table }: { table: RuleTableView }) {
  return (
    <div>
      <LinkButton href="/house-rules" icon="back" variant="quiet" size="small">
        House rules
      </LinkButton>
      <div className={common.row}>
        <h1>{table.title}</h1>
        <Marks {...table} />
      </div>
      <p className={common.muted}>{table.summary}</p>
    </div>
  );
}

const BAND_HELP =
  'The highest total that the row covers. Leave it empty on the last row, which takes all that is higher.';

function Legend({ columns }: { columns: readonly RecordField[] }) {
  const explained = columns
    .map(({ name, label, schema }) => ({ label, help: name === BAND ? BAND_HELP : schema.description }))
    .filter(({ help }) => help);
  return (
    <ul className={clsx(styles.gridLegend, common.muted, common.small)}>
      {explained.map(({ label, help }) => (
        <li key={label}>
          <b>{label}.</b> {help}
        </li>
      ))}
      <li>Cells copied from a spreadsheet can be pasted in, many at once.</li>
    </ul>
  );
}
