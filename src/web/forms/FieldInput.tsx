import { lazy, Suspense } from 'react';
import { type Fault, faultInWords } from '../../engine/faults.ts';
import type { FieldView } from '../../engine/fields/field.ts';
import { Chips, FieldGroup, type Labelled, Loading, NumberField, Switch, TextField } from '../ui/index.ts';
import { OneOf, Rows, SeveralOf } from './choices.tsx';
import styles from './FieldInput.module.css';
import { asList, asNumber, asText, asValues, isValues, withValue } from './values.ts';

const SchemaInput = lazy(async () => ({ default: (await import('./SchemaInput.tsx')).SchemaInput }));

const MOST_NUMBER_CHIPS = 7;
const USUAL_DURATIONS = ['1 round', '3 rounds', '1 minute', '10 minutes', '1 hour', '1 day'];

interface FieldInputProps<Kind = FieldView['kind']> extends Partial<Labelled> {
  field: FieldView & { kind: Kind };
  /** Undefined until the person gives one, while the field shows its default. */
  value: unknown;
  onChange(value: unknown): void;
  /** An error with its place inside the field. */
  fault?: Fault | undefined;
  /** Keeps it to one line, for a row among others. */
  compact?: boolean | undefined;
  autoFocus?: boolean | undefined;
  /** Set when partial data changes a record, whose name can then be changed too. */
  renames?: boolean | undefined;
}

function labelling({ field, label, hideLabel, error, fault, compact }: FieldInputProps): Labelled {
  const help = compact ? undefined : field.help;
  return { label: label ?? field.label, hideLabel, help, error: fault ? faultInWords(fault) : error };
}

/** The control for one field of an action, a question or a house rule. */
export function FieldInput(props: FieldInputProps) {
  const { field, value, onChange, compact, autoFocus } = props;
  const labelled = labelling(props);
  const typed = {
    value: asText(value),
    placeholder: asText(field.default),
    autoFocus,
    onChange: (text: string) => onChange(text || undefined),
  };
  switch (field.kind) {
    case 'number':
      return <NumberInput {...props} field={field} />;
    case 'switch':
      return <Switch {...labelled} value={(value ?? field.default) === true} onChange={onChange} />;
    case 'choice': {
      const none = field.required || field.default !== undefined ? undefined : 'None';
      return (
        <OneOf
          {...labelled}
          options={field.choices}
          value={asText(value ?? field.default)}
          onChange={onChange}
          none={none}
          compact={compact}
        />
      );
    }
    case 'text':
      return <TextField {...labelled} {...typed} long={field.long} suggestions={field.suggestions} />;
    case 'duration':
      return <TextField {...labelled} {...typed} suggestions={USUAL_DURATIONS} />;
    case 'point':
      return <TextField {...labelled} {...typed} placeholder={typed.placeholder || 'x,y'} />;
    case 'list':
      return <ListInput {...props} field={field} />;
    case 'each':
      return <EachInput {...props} field={field} />;
    case 'data':
      return <DataInput {...props} field={field} />;
  }
}

function DataInput(props: FieldInputProps<'data'>) {
  const { field, value, onChange, autoFocus, renames } = props;
  return (
    <Suspense fallback={<Loading />}>
      <SchemaInput
        {...labelling(props)}
        error={props.error}
        fault={props.fault}
        schema={field.schema}
        without={field.partial && !renames ? 'name' : undefined}
        value={value}
        onChange={onChange}
        autoFocus={autoFocus}
      />
    </Suspense>
  );
}

function NumberInput(props: FieldInputProps<'number'>) {
  const { field, value, onChange, compact } = props;
  const { min, max, unit, decimals } = field;
  const labelled = labelling(props);
  const shown = asNumber(value ?? field.default);
  const few = !decimals && !compact && min <= max && max - min < MOST_NUMBER_CHIPS;
  if (few && (shown === undefined ? field.required : shown >= min && shown <= max)) {
    const options = Array.from({ length: max - min + 1 }, (_, step) => String(min + step)).map((text) => ({
      value: text,
      label: text,
    }));
    const label =
      unit && !labelled.label.toLowerCase().includes(unit.toLowerCase())
        ? `${labelled.label} (${unit})`
        : labelled.label;
    return (
      <Chips
        {...labelled}
        label={label}
        options={options}
        value={asText(shown)}
        onChange={(text) => onChange(Number(text))}
      />
    );
  }
  return (
    <NumberField
      {...labelled}
      value={asNumber(value)}
      fallback={asNumber(field.default)}
      min={min}
      max={max}
      unit={unit}
      onChange={onChange}
    />
  );
}

function ListInput(props: FieldInputProps<'list'>) {
  const { field, value, onChange } = props;
  const items = asList(value ?? field.default);
  if (field.item.kind === 'choice') {
    return (
      <SeveralOf {...labelling(props)} options={field.item.choices} values={items.map(String)} onChange={onChange} />
    );
  }
  return (
    <Rows {...labelling(props)} items={items} onChange={onChange} blank={field.item.default}>
      {(item, change, label) => (
        <FieldInput field={field.item} label={label} hideLabel compact value={item ?? undefined} onChange={change} />
      )}
    </Rows>
  );
}

/** One value for each name. A plain value stands for all of them. */
function EachInput(props: FieldInputProps<'each'>) {
  const { field, value, onChange } = props;
  const [first, second] = field.items;
  if (!first) return null;
  const byName = isValues(value) ? value : Object.fromEntries(field.items.map(({ name }) => [name, value]));
  const chosen = new Set(field.items.map((item) => byName[item.name] ?? item.field.default));
  const alike = second && first.field.kind === 'choice' && chosen.size === 1;
  return (
    <FieldGroup {...labelling(props)}>
      {second && first.field.kind === 'choice' && (
        <div className={styles.eachRow}>
          <OneOf
            label="Everyone"
            options={first.field.choices}
            value={chosen.size === 1 ? asText([...chosen][0]) : ''}
            onChange={onChange}
            compact
          />
        </div>
      )}
      {field.items.map(({ name, field: item }) => (
        <div key={name} className={styles.eachRow} data-alike={alike || undefined}>
          <FieldInput
            field={item}
            label={name}
            compact
            value={byName[name]}
            onChange={(next) => onChange(withValue(asValues(byName), name, next))}
          />
        </div>
      ))}
    </FieldGroup>
  );
}
