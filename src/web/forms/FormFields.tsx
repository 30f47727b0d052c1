import { useState } from 'react';
import { type Fault, faultUnder } from '../../engine/faults.ts';
import type { FormField } from '../../engine/fields/form.ts';
import common from '../styles/common.module.css';
import { FieldInput } from './FieldInput.tsx';
import layoutStyles from './layout.module.css';
import { asValues, changesBetween, type Values, withChanges, withValue } from './values.ts';

interface FormFieldsProps {
  fields: readonly FormField[];
  input: Values;
  onChange(input: Values): void;
  /** The record that partial data changes. The form then shows it whole, and the input holds only what differs. */
  record?: object | undefined;
  /** Why the form was turned away when it was sent. */
  fault?: Fault | undefined;
  autoFocus?: boolean | undefined;
}

/** Any action's form, drawn from its fields. */
export function FormFields({ fields, input, onChange, record, fault, autoFocus }: FormFieldsProps) {
  const usual = fields.filter(({ advanced }) => !advanced);
  const advanced = fields.filter((field) => field.advanced);
  const [opened, setOpened] = useState(false);
  const changed = advanced.filter(({ name }) => input[name] !== undefined).length;

  function draw(field: FormField) {
    const set = (value: unknown) => onChange(withValue(input, field.name, value));
    const before = field.kind === 'data' && field.partial && record ? asValues(record) : undefined;
    return (
      <div key={field.name} data-kind={field.kind}>
        <FieldInput
          field={field}
          // Half-typed data is nearly always at fault, so its error waits by the buttons until the form is sent.
          // So does that of a field which has not been touched.
          error={field.kind === 'data' || input[field.name] === undefined ? undefined : field.error}
          fault={faultUnder(fault, field.name)}
          value={before ? withChanges(before, asValues(input[field.name])) : input[field.name]}
          onChange={before ? (after) => set(changesBetween(before, asValues(after))) : set}
          renames={before !== undefined}
          autoFocus={autoFocus && field === usual[0] && !before}
        />
      </div>
    );
  }

  return (
    <>
      {usual.length > 0 && (
        <div className={layoutStyles.formGrid} data-part="form-grid">
          {usual.map(draw)}
        </div>
      )}
      {advanced.length > 0 && (
        <details
          className={common.fold}
          open={opened || advanced.some(({ error }) => error)}
          onToggle={(event) => setOpened(event.currentTarget.open)}
        >
          <summary>More options{changed > 0 && ` (${changed} set)`}</summary>
          <div className={layoutStyles.formGrid} data-part="form-grid">
            {advanced.map(draw)}
          </div>
        </details>
      )}
    </>
  );
}
