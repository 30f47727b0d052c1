import { clsx } from 'clsx';
import { type ComponentProps, type FormEvent, type ReactNode, useEffect, useRef, useState } from 'react';
import type { JsonSchema } from '../../engine/parse.ts';
import { ApiFault, latestRecord, useCampaign, useNamedState } from '../api/index.ts';
import { Clashes } from '../forms/Clashes.tsx';
import layoutStyles from '../forms/layout.module.css';
import { SchemaInput } from '../forms/SchemaInput.tsx';
import { useMergedSave } from '../forms/use-merged-save.ts';
import { asValues, changesBetween, type Values, withValue } from '../forms/values.ts';
import common from '../styles/common.module.css';
import { Button, ButtonBar, Dialog, ErrorNotice } from '../ui/index.ts';
import styles from './RecordEditor.module.css';
import { type RecordField, reasonAt, splitFields } from './record-fields.ts';
import { useChange } from './use-change.ts';

export interface Editing {
  /** What the form starts from. */
  readonly record: Values;
  /** Of the stored record that it changes. Without one, it adds a record. */
  readonly stamp?: string | undefined;
}

export const copyOf = (record: Values): Editing => ({ record: { ...record, name: `${record.name} (copy)` } });

interface RecordEditorProps extends Editing {
  kind: string;
  schema: JsonSchema;
  /** The other records of its kind. The fields that they usually fill are shown first. */
  others: readonly Values[];
  onAdded?(name: string): void;
  onClose(): void;
}

export function useRecordDraft({ kind, record, stamp }: Editing & { kind: string }, onDone: (added?: string) => void) {
  const { id } = useCampaign();
  const [name] = useNamedState(record.name, kind);
  const [draft, setDraft] = useNamedState(record, stamp && kind);
  const [base, setBase] = useNamedState<Values | undefined>(record, kind);
  const merging = useMergedSave<Values | undefined>();
  const { change, error } = useChange(() => onDone(stamp ? undefined : String(draft.name).trim()));
  async function latest() {
    const found = await latestRecord(id, kind, name);
    return { value: found && asValues(found.record), stamp: found?.stamp };
  }
  function write(merged: Values | undefined, stored?: Values, saw?: string[]) {
    const data = changesBetween(stored ?? {}, merged ?? {});
    if (merged && !stored) change(`add-${kind}`, { data: merged });
    else if (Object.keys(data).length > 0) change(`edit-${kind}`, { name, data }, saw);
    else onDone();
  }
  function rebase(stored: Values | undefined, merged = draft) {
    setBase(stored);
    setDraft(merged);
  }
  function save(event: FormEvent) {
    event.preventDefault();
    if (stamp) merging.save({ base, mine: draft, latest, rebase, save: write });
    else write(draft);
  }
  return { name, draft, setDraft, save, clashes: merging.clashes, error: merging.error ?? error };
}

/** Adds or changes a spell, a race or any other record that a GM writes. */
export function RecordEditor({ kind, schema, record, stamp, others, onAdded, onClose }: RecordEditorProps) {
  const { name, draft, setDraft, save, clashes, error } = useRecordDraft({ kind, record, stamp }, (added) => {
    if (added) onAdded?.(added);
    onClose();
  });
  const [{ usual, rare }] = useState(() => splitFields(schema, record, others));
  const fault = faultOf(error, [...usual, ...rare]);
  const form = { draft, fault, onChange: (field: string, value: unknown) => setDraft(withValue(draft, field, value)) };
  return (
    <Dialog title={stamp ? `Edit ${name}` : `New ${kind}`} wide onClose={onClose}>
      <form className={clsx(common.stack, styles.recordEditor)} onSubmit={save}>
        <Fields fields={usual} {...form} />
        {rare.length > 0 && (
          <details className={common.fold}>
            <summary>More that a {kind} can have</summary>
            <Fields fields={rare} {...form} />
          </details>
        )}
        <SaveBar {...{ kind, stamp, clashes, onClose }} error={fault ? undefined : error} />
      </form>
    </Dialog>
  );
}

interface SaveBarProps extends Pick<RecordEditorProps, 'kind' | 'stamp' | 'onClose'>, ComponentProps<typeof Clashes> {
  error: unknown;
  children?: ReactNode;
}

export function SaveBar({ kind, stamp, clashes, error, onClose, children }: SaveBarProps) {
  return (
    <ButtonBar>
      {children}
      <Clashes clashes={clashes} />
      {Boolean(error) && <ErrorNotice error={error} />}
      <Button type="submit" variant="primary" size="large">
        {stamp ? 'Save' : `Add the ${kind}`}
      </Button>
      <Button size="large" onPress={onClose}>
        Cancel
      </Button>
    </ButtonBar>
  );
}

interface FieldFault {
  readonly field: string;
  readonly text: string;
}

export function faultOf(error: unknown, fields: readonly RecordField[]): FieldFault | undefined {
  if (!(error instanceof ApiFault)) return undefined;
  const [, field, ...inner] = error.place;
  const found = fields.find(({ name }) => name === field);
  return found && { field: found.name, text: reasonAt(inner, error.reason) };
}

interface FieldsProps {
  fields: readonly RecordField[];
  draft: Values;
  fault: FieldFault | undefined;
  onChange(name: string, value: unknown): void;
}

export function Fields({ fields, draft, fault, onChange }: FieldsProps) {
  const grid = useRef<HTMLDivElement>(null);
  const faulty = fault?.field;
  useEffect(() => {
    const control = faulty && grid.current?.querySelector<HTMLElement>('[data-faulty] :is(input, select, textarea)');
    if (!control) return;
    control.closest('details')?.setAttribute('open', '');
    control.focus();
  }, [faulty]);
  return (
    <div className={layoutStyles.formGrid} data-part="form-grid" ref={grid}>
      {fields.map(({ name, label, schema, required, layout }) => (
        <div key={name} data-layout={layout} data-field={name} data-faulty={name === faulty || undefined}>
          <SchemaInput
            name={name}
            label={label}
            schema={schema}
            required={required}
            depth={1}
            autoFocus={name === 'name'}
            error={name === faulty ? fault?.text : undefined}
            value={draft[name]}
            onChange={(value) => onChange(name, value)}
          />
        </div>
      ))}
    </div>
  );
}
