import { clsx } from 'clsx';
import { useState } from 'react';
import { Button as AriaButton } from 'react-aria-components';
import { SchemaInput } from '../../forms/SchemaInput.tsx';
import { listedValues, titleOf } from '../../forms/schemas.ts';
import { asList, asText, asValues } from '../../forms/values.ts';
import { isKind, TITLES } from '../../steps/titles.ts';
import common from '../../styles/common.module.css';
import { Button, ButtonBar, Dialog, Popover } from '../../ui/index.ts';
import { inBrief, type RecordField } from '../record-fields.ts';
import styles from './Cell.module.css';
import { cellKind, readCell } from './rows.ts';

interface CellProps {
  column: RecordField;
  /** The control's name, and its fault if it has one. */
  aria: { 'aria-label': string; 'aria-invalid'?: true; 'aria-describedby'?: string };
  value: unknown;
  onChange(value: unknown): void;
}

export function Cell(props: CellProps) {
  const { column, aria, value, onChange } = props;
  switch (cellKind(column)) {
    case 'switch':
      return (
        <input
          {...aria}
          type="checkbox"
          checked={(value ?? column.schema.default) === true}
          onChange={({ target }) => onChange(target.checked)}
        />
      );
    case 'choice':
      return <ChoiceCell {...props} />;
    case 'parts':
      return <PartsCell {...props} />;
    case 'steps':
      return <StepsCell {...props} />;
    default:
      return <TypedCell {...props} />;
  }
}

function ChoiceCell({ column, aria, value, onChange }: CellProps) {
  const chosen = asText(value ?? column.schema.default);
  const choices = new Set([
    ...(column.required ? [] : ['']),
    ...(listedValues(column.schema) ?? []).map(String),
    chosen,
  ]);
  return (
    <select
      {...aria}
      className={styles.cell}
      value={chosen}
      onChange={({ target }) => onChange(readCell(target.value, column))}
    >
      {[...choices].map((choice) => (
        <option key={choice} value={choice}>
          {titleOf(choice)}
        </option>
      ))}
    </select>
  );
}

function PartsCell({ column: { label, schema, required }, aria, value, onChange }: CellProps) {
  const text = inBrief(value);
  const trigger = (
    <AriaButton {...aria} className={styles.cell} aria-label={`${aria['aria-label']}: ${text || 'empty'}`}>
      {text}
    </AriaButton>
  );
  return (
    <Popover label={aria['aria-label']} trigger={trigger}>
      {(close) => (
        <div className={clsx(common.stack, styles.cellParts)}>
          <SchemaInput label={label} schema={schema} required={required} depth={1} value={value} onChange={onChange} />
          <Button size="small" onPress={close}>
            Done
          </Button>
        </div>
      )}
    </Popover>
  );
}

/** Steps need more room than a popover has. */
function StepsCell({ column: { label, schema }, aria, value, onChange }: CellProps) {
  const [isOpen, setOpen] = useState(false);
  const kinds = asList(value).map((step) => asValues(step).step);
  const text = kinds.map((kind) => (isKind(kind) ? TITLES[kind] : '?')).join(', ');
  return (
    <>
      <AriaButton
        {...aria}
        className={styles.cell}
        aria-label={`${aria['aria-label']}: ${text || 'empty'}`}
        onPress={() => setOpen(true)}
      >
        {text || <span className={common.muted}>Add…</span>}
      </AriaButton>
      {isOpen && (
        <Dialog title={aria['aria-label']} wide onClose={() => setOpen(false)}>
          <SchemaInput label={label} hideLabel schema={schema} value={value} onChange={onChange} />
          <ButtonBar>
            <Button variant="primary" onPress={() => setOpen(false)}>
              Done
            </Button>
          </ButtonBar>
        </Dialog>
      )}
    </>
  );
}

const written = (value: unknown) => (Array.isArray(value) ? value.join(', ') : asText(value));

function TypedCell({ column, aria, value, onChange }: CellProps) {
  // `1.` and `+5` stay as they were typed for as long as they mean the value.
  const [typed, setTyped] = useState('');
  const text = written(readCell(typed, column)) === written(value) ? typed : written(value);
  function type(next: string) {
    setTyped(next);
    onChange(readCell(next, column));
  }
  return (
    <span className={styles.cellSizer} data-text={text || asText(column.schema.default)}>
      <textarea
        {...aria}
        className={styles.cell}
        rows={1}
        cols={1}
        spellCheck={false}
        placeholder={written(column.schema.default)}
        value={text}
        onChange={({ target }) => type(target.value)}
      />
    </span>
  );
}
