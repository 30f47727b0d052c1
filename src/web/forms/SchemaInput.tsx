import './forms.css';
import { useState } from 'react';
import type { JsonSchema } from '../../engine/parse.ts';
import { FieldGroup, IconButton, type Labelled, NumberField, Select, Switch, TextField } from '../ui/index.ts';
import { OneOf, Rows, SeveralOf } from './choices.tsx';
import { asSchema, controlFor, listedValues, narrowed, optionsOf, titleOf } from './schemas.ts';
import { asList, asNumber, asText, asValues, withValue } from './values.ts';

const LONG_TEXTS = ['Notes', 'Description'];

interface SchemaInputProps extends Labelled {
  schema: JsonSchema;
  value: unknown;
  onChange(value: unknown): void;
  required?: boolean | undefined;
  /** How deep it lies in the data. */
  depth?: number;
  autoFocus?: boolean | undefined;
}

/** A form for any data, such as a whole caster, drawn from its JSON Schema. What is left empty is left out. */
export function SchemaInput(given: SchemaInputProps) {
  const props = { ...given, schema: narrowed(given.schema, given.value), help: given.help ?? given.schema.description };
  const { schema, value, onChange, required, autoFocus, depth: _, ...labelled } = props;
  switch (controlFor(schema)) {
    case 'choice': {
      const values = listedValues(schema) ?? [];
      const choose = (text: string | undefined) => onChange(values.find((each) => String(each) === text));
      const none = required || schema.default !== undefined ? undefined : 'Not set';
      return (
        <OneOf
          {...labelled}
          options={optionsOf(values)}
          value={asText(value ?? schema.default)}
          onChange={choose}
          none={none}
          compact
        />
      );
    }
    case 'switch':
      return <Switch {...labelled} value={(value ?? schema.default) === true} onChange={onChange} />;
    case 'number':
      return (
        <NumberField
          {...labelled}
          value={asNumber(value)}
          fallback={asNumber(schema.default)}
          min={schema.minimum}
          max={schema.maximum}
          onChange={onChange}
        />
      );
    case 'text': {
      const long = LONG_TEXTS.includes(labelled.label);
      return (
        <TextField
          {...labelled}
          value={asText(value)}
          placeholder={asText(schema.default)}
          long={long}
          autoFocus={autoFocus}
          onChange={(text) => onChange(text || undefined)}
        />
      );
    }
    case 'fields':
      return <FieldsInput {...props} />;
    case 'table':
      return <TableInput {...props} />;
    case 'list':
      return <ListInput {...props} />;
    case 'tuple':
    case 'loose':
      return <LooseInput {...props} />;
  }
}

function labelling({ label, hideLabel, help, error }: Labelled): Labelled {
  return { label, hideLabel, help, error };
}

/** An object with nothing in it is left out, so that an optional part can be cleared again. */
function setting({ value, onChange, required }: SchemaInputProps, name: string, inner: unknown) {
  const changed = withValue(asValues(value), name, inner);
  onChange(Object.keys(changed).length > 0 || required ? changed : undefined);
}

function FieldsInput(props: SchemaInputProps) {
  const { schema, value, depth = 0, autoFocus } = props;
  const parts = Object.entries(schema.properties ?? {})
    .map(([name, inner]) => ({ name, inner: asSchema(inner), given: asValues(value)[name] }))
    .filter(({ inner }) => !inner.managed)
    .map((part) => ({ ...part, label: titleOf(part.name, part.inner) }))
    .toSorted((a, b) => Number(LONG_TEXTS.includes(a.label)) - Number(LONG_TEXTS.includes(b.label)));
  return (
    <FieldGroup {...labelling(props)} hideLabel={props.hideLabel || depth === 0}>
      <div className="form-grid" data-nested={depth > 0 || undefined}>
        {parts.map(({ name, inner, given, label }, index) => (
          <div key={name} data-control={LONG_TEXTS.includes(label) ? 'long' : controlFor(narrowed(inner, given))}>
            <SchemaInput
              label={label}
              schema={inner}
              value={given}
              onChange={(next) => setting(props, name, next)}
              required={schema.required?.includes(name)}
              depth={depth + 1}
              autoFocus={autoFocus && index === 0}
            />
          </div>
        ))}
      </div>
    </FieldGroup>
  );
}

/** Values by name, such as ranks by skill. A name is added first, and its value then filled in. */
function TableInput(props: SchemaInputProps) {
  const { schema, value, label, depth = 0 } = props;
  const inner = asSchema(schema.additionalProperties);
  const [added, setAdded] = useState<readonly string[]>([]);
  const names = [...new Set([...Object.keys(asValues(value)).filter((name) => !added.includes(name)), ...added])];
  function remove(name: string) {
    setAdded(added.filter((each) => each !== name));
    setting(props, name, undefined);
  }
  function change(name: string, next: unknown) {
    // An emptied row keeps its place until it is removed.
    setAdded(names);
    setting(props, name, next);
  }
  return (
    <FieldGroup {...labelling(props)}>
      <div className="form-grid" data-nested>
        {names.map((name) => (
          <div key={name} className="form-row" data-control={controlFor(inner)}>
            <SchemaInput
              label={titleOf(name)}
              schema={inner}
              value={asValues(value)[name]}
              onChange={(next) => change(name, next)}
              depth={depth + 1}
            />
            <IconButton icon="close" size="small" label={`Remove ${titleOf(name)}`} onPress={() => remove(name)} />
          </div>
        ))}
        <NewName
          label={`Add to ${label}`}
          known={listedValues(asSchema(schema.propertyNames))?.filter((name) => !names.includes(String(name)))}
          onAdd={(name) => setAdded([...names, name])}
        />
      </div>
    </FieldGroup>
  );
}

function NewName({ label, known, onAdd }: { label: string; known: unknown[] | undefined; onAdd(name: string): void }) {
  const [text, setText] = useState('');
  function add() {
    if (text.trim()) onAdd(text.trim());
    setText('');
  }
  if (known?.length === 0) return null;
  return (
    <div className="form-row new-name">
      {known ? (
        <Select label={label} hideLabel options={optionsOf(known)} value="" placeholder="Add…" onChange={onAdd} />
      ) : (
        <TextField
          label={label}
          hideLabel
          placeholder="Add by name…"
          value={text}
          onChange={setText}
          onBlur={add}
          onKeyDown={(event) => {
            if (event.key !== 'Enter') return;
            event.preventDefault();
            add();
          }}
        />
      )}
    </div>
  );
}

function ListInput(props: SchemaInputProps) {
  const { schema, value, onChange, depth = 0 } = props;
  const inner = asSchema(schema.items);
  const items = asList(value ?? schema.default);
  const values = listedValues(inner);
  if (values) {
    const choose = (texts: string[]) =>
      onChange(texts.map((text) => values.find((each) => String(each) === text) ?? text));
    return <SeveralOf {...labelling(props)} options={optionsOf(values)} values={items.map(String)} onChange={choose} />;
  }
  return (
    <Rows {...labelling(props)} items={items} onChange={onChange} blank={undefined}>
      {(item, change, label) => (
        <SchemaInput
          label={label}
          hideLabel
          required
          schema={inner}
          value={item ?? undefined}
          onChange={change}
          depth={depth + 1}
        />
      )}
    </Rows>
  );
}

function readLoosely(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return text || undefined;
  }
}

const writeLoosely = (value: unknown) => (typeof value === 'object' ? JSON.stringify(value) : asText(value));

function LooseInput(props: SchemaInputProps) {
  const [typed, setTyped] = useState('');
  const written = writeLoosely(props.value);
  function type(text: string) {
    setTyped(text);
    props.onChange(readLoosely(text));
  }
  const text = writeLoosely(readLoosely(typed)) === written ? typed : written;
  return (
    <TextField {...labelling(props)} value={text} placeholder={writeLoosely(props.schema.default)} onChange={type} />
  );
}
