import { type ComponentProps, type ReactNode, useId, useRef } from 'react';
import common from '../styles/common.module.css';
import fieldStyles from './field.module.css';
import { useKeys } from './hooks.ts';
import { Icon } from './Icon.tsx';

export interface Labelled {
  label: string;
  /** Keeps the label for screen readers only. */
  hideLabel?: boolean | undefined;
  help?: string | undefined;
  error?: string | undefined;
}

interface ControlProps {
  id: string;
  'aria-describedby': string | undefined;
  'aria-invalid': true | undefined;
}

export function FieldNote({ id, help, error }: Pick<Labelled, 'help' | 'error'> & { id: string }) {
  if (!error && !help) return null;
  return (
    <p
      id={id}
      className={error ? fieldStyles.fieldError : fieldStyles.fieldHelp}
      data-part={error ? 'field-error' : 'field-help'}
      role={error ? 'alert' : undefined}
    >
      {error ?? help}
    </p>
  );
}

/** A label, help and error around any one control. */
export function Field({
  label,
  hideLabel,
  help,
  error,
  children,
}: Labelled & { children(control: ControlProps): ReactNode }) {
  const id = useId();
  const noteId = `${id}-note`;
  return (
    <div className={fieldStyles.field} data-part="field">
      <label
        htmlFor={id}
        className={hideLabel ? common.visuallyHidden : fieldStyles.fieldLabel}
        data-part={hideLabel ? undefined : 'field-label'}
      >
        {label}
      </label>
      {children({
        id,
        'aria-describedby': error || help ? noteId : undefined,
        'aria-invalid': error ? true : undefined,
      })}
      <FieldNote id={noteId} help={help} error={error} />
    </div>
  );
}

interface TextFieldProps extends Labelled, Omit<ComponentProps<'input'>, 'value' | 'onChange'> {
  value: string;
  onChange(value: string): void;
  long?: boolean | undefined;
  rows?: number;
  suggestions?: readonly string[] | undefined;
}

export function TextField({
  label,
  hideLabel,
  help,
  error,
  onChange,
  long,
  rows = 3,
  suggestions,
  ...input
}: TextFieldProps) {
  const listId = useId();
  const shared = {
    className: fieldStyles.input,
    onChange: (event: { target: { value: string } }) => onChange(event.target.value),
  };
  return (
    <Field label={label} hideLabel={hideLabel} help={help} error={error}>
      {(control) =>
        long ? (
          <textarea {...control} {...shared} rows={rows} value={input.value} placeholder={input.placeholder} />
        ) : (
          <>
            <input autoComplete="off" list={suggestions && listId} {...control} {...shared} {...input} />
            {suggestions && (
              <datalist id={listId}>
                {[...new Set(suggestions)].map((text) => (
                  <option key={text} value={text} />
                ))}
              </datalist>
            )}
          </>
        )
      }
    </Field>
  );
}

interface SearchFieldProps {
  label: string;
  value: string;
  onChange(value: string): void;
  /** A key that puts the cursor here. */
  shortcut?: string;
}

export function SearchField({ label, value, onChange, shortcut }: SearchFieldProps) {
  const input = useRef<HTMLInputElement>(null);
  useKeys(shortcut ? { [shortcut]: () => input.current?.focus() } : {});
  return (
    <div className={fieldStyles.searchField} data-part="search-field">
      <Icon name="search" />
      <input
        ref={input}
        className={fieldStyles.input}
        type="search"
        aria-label={label}
        aria-keyshortcuts={shortcut}
        placeholder={label}
        value={value}
        onChange={(event) => onChange(event.target.value)}
      />
    </div>
  );
}

export function Switch({
  label,
  hideLabel,
  help,
  error,
  value,
  onChange,
}: Labelled & { value: boolean; onChange(value: boolean): void }) {
  const noteId = useId();
  return (
    <div className={fieldStyles.field} data-part="field">
      <label className={fieldStyles.switch} data-part="switch">
        <input
          type="checkbox"
          role="switch"
          checked={value}
          aria-checked={value}
          aria-describedby={error || help ? noteId : undefined}
          onChange={(event) => onChange(event.target.checked)}
        />
        <span className={hideLabel ? common.visuallyHidden : undefined}>{label}</span>
      </label>
      <FieldNote id={noteId} help={help} error={error} />
    </div>
  );
}
