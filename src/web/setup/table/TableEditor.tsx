import { clsx } from 'clsx';
import { useState } from 'react';
import type { RuleTableView } from '../../../host/api-types.ts';
import { ApiFault, useCampaign } from '../../api/index.ts';
import { asSchema } from '../../forms/schemas.ts';
import { asValues } from '../../forms/values.ts';
import common from '../../styles/common.module.css';
import { Button, ButtonBar, ErrorNotice, LinkButton, Switch, useTabState } from '../../ui/index.ts';
import { Marks } from '../Marks.tsx';
import { fieldsOf, fills, type RecordField, reasonAt } from '../record-fields.ts';
import { useChange } from '../use-change.ts';
import { type CellFault, Grid } from './Grid.tsx';
import { BAND, type Rows } from './rows.ts';
import styles from './TableEditor.module.css';

function faultOf(error: unknown, columns: readonly RecordField[]): CellFault | undefined {
  if (!(error instanceof ApiFault)) return undefined;
  const [, row, name, ...inner] = error.place;
  const column = columns.find((each) => each.name === name);
  return column && typeof row === 'number'
    ? { row, column: column.name, text: reasonAt(inner, error.reason) }
    : undefined;
}

/** One of the rules' tables as a grid. Changes that are not saved yet outlive a visit to another screen. */
export function TableEditor({ table }: { table: RuleTableView }) {
  const [draft, setDraft] = useTabState<Rows | undefined>(`table ${useCampaign().id} ${table.id}`, undefined);
  const [showsAll, setShowsAll] = useState(false);
  const { change, error, forgetError } = useChange(() => setDraft(undefined));
  const stored = table.rows.map(asValues);
  const rows = draft ?? stored;
  const all = fieldsOf(asSchema(table.schema.items));
  const fault = faultOf(error, all);
  const used = all.filter(
    (column) =>
      column.required || column.name === fault?.column || [...stored, ...rows].some((row) => fills(row, column)),
  );
  const columns = showsAll ? all : used;
  function edit(next: Rows | undefined) {
    forgetError();
    setDraft(JSON.stringify(next) === JSON.stringify(stored) ? undefined : next);
  }
  return (
    <div className={clsx(common.page, styles.tableEditor)}>
      <Heading table={table} />
      {used.length < all.length && (
        <Switch label={`Show empty columns (${all.length - used.length})`} value={showsAll} onChange={setShowsAll} />
      )}
      <Grid label={table.title} columns={columns} rows={rows} fault={fault} onChange={edit} />
      <Legend columns={columns} />
      <ButtonBar>
        {error && !fault && <ErrorNotice error={error} />}
        <Button variant="primary" isDisabled={!draft} onPress={() => change('set-table', { table: table.id, rows })}>
          Save the table
        </Button>
        <Button icon="plus" onPress={() => edit([...rows, {}])}>
          Add a row
        </Button>
        {draft && <Button onPress={() => edit(undefined)}>Discard changes</Button>}
        {table.changed && !draft && (
          <Button icon="undo" onPress={() => change('set-table', { table: table.id })}>
            Put back the built-in table
          </Button>
        )}
        <p className={clsx(common.muted, common.small)} role="status">
          {draft && 'Not saved yet'}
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
