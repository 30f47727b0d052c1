import { type ReactNode, useState } from 'react';
import fieldStyles from '../ui/field.module.css';
import { Button, Chips, FieldGroup, IconButton, type Labelled, MultiChips, type Option, Select } from '../ui/index.ts';
import layoutStyles from './layout.module.css';

const MOST_CHIP_LETTERS = 70;
const MOST_CHIPS = 8;
const MOST_MULTI_CHIPS = 24;

interface OneOfProps extends Labelled {
  options: readonly Option[];
  value: string;
  onChange(value: string | undefined): void;
  /** What choosing nothing is called, if that is allowed. */
  none?: string | undefined;
  /** Keeps it to one line. */
  compact?: boolean | undefined;
}

/** A few short choices stay in view, where each takes one tap. More go in a list. */
export function OneOf({ options, value, onChange, none, compact, ...labelled }: OneOfProps) {
  const chosen = options.find((option) => option.value === value);
  const all = chosen || value === '' ? options : [...options, { value, label: value }];
  const choose = (next: string) => onChange(next || undefined);
  const letters = all.reduce((sum, { label }) => sum + label.length, 0);
  if (compact || all.length === 0 || all.length > MOST_CHIPS || letters > MOST_CHIP_LETTERS) {
    const placeholder = none ?? (value === '' ? (all.length > 0 ? 'Choose…' : 'None to choose from') : undefined);
    const brief = all.map((option) => ((option.detail?.length ?? 0) > 30 ? { ...option, detail: undefined } : option));
    const detail = chosen && !brief.includes(chosen) ? chosen.detail : undefined;
    return (
      <Select
        {...labelled}
        help={detail ?? labelled.help}
        options={brief}
        value={value}
        onChange={choose}
        placeholder={placeholder}
      />
    );
  }
  const withNone = none ? [{ value: '', label: none }, ...all] : all;
  return (
    <Chips {...labelled} help={chosen?.detail ?? labelled.help} options={withNone} value={value} onChange={choose} />
  );
}

interface SeveralOfProps extends Labelled {
  options: readonly Option[];
  values: readonly string[];
  onChange(values: string[]): void;
}

export function SeveralOf({ options, values, onChange, ...labelled }: SeveralOfProps) {
  const strays = values.filter((value) => !options.some((option) => option.value === value));
  const all: readonly Option[] = [...options, ...strays.map((value) => ({ value, label: value }))];
  if (all.length <= MOST_MULTI_CHIPS)
    return <MultiChips {...labelled} options={all} values={values} onChange={onChange} />;
  const picked = all.filter(({ value }) => values.includes(value)).map((option) => ({ ...option, group: undefined }));
  return (
    <div className={fieldStyles.field} data-part="field">
      {picked.length > 0 && <MultiChips label={labelled.label} options={picked} values={values} onChange={onChange} />}
      <Select
        {...labelled}
        label={picked.length > 0 ? `Add to ${labelled.label}` : labelled.label}
        hideLabel={picked.length > 0}
        options={all.filter(({ value }) => !values.includes(value))}
        value=""
        placeholder="Add…"
        onChange={(value) => onChange([...values, value])}
      />
    </div>
  );
}

interface RowsProps<T> extends Labelled {
  items: readonly T[];
  onChange(items: T[]): void;
  /** What a new row starts as. */
  blank: T;
  children(item: T, change: (item: T) => void, label: string, index: number): ReactNode;
}

/** A list whose rows can be added and removed. */
export function Rows<T>({ items, onChange, blank, children, ...labelled }: RowsProps<T>) {
  // Rows have no identity, so all are drawn afresh when one goes: half-typed text must not slip to a neighbour.
  const [removals, setRemovals] = useState(0);
  function remove(index: number) {
    setRemovals(removals + 1);
    onChange(items.toSpliced(index, 1));
  }
  const rows = items.map((item, index) => ({ item, index, label: `${labelled.label} ${index + 1}` }));
  return (
    <FieldGroup {...labelled}>
      {rows.map(({ item, index, label }) => (
        <div key={`${removals} ${label}`} className={layoutStyles.formRow}>
          {children(item, (changed) => onChange(items.with(index, changed)), label, index)}
          <IconButton icon="close" label={`Remove ${label}`} onPress={() => remove(index)} />
        </div>
      ))}
      <div>
        <Button
          size="small"
          icon="plus"
          aria-label={`Add to ${labelled.label}`}
          onPress={() => onChange([...items, blank])}
        >
          Add
        </Button>
      </div>
    </FieldGroup>
  );
}
