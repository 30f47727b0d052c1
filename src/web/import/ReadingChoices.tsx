import { useState } from 'react';
import type { ColumnMapping, ImportOptions } from '../../formats/import/reading.ts';
import type { ImportView } from '../../host/api-types.ts';
import { optionsOf } from '../forms/schemas.ts';
import common from '../styles/common.module.css';
import { Notice, Select } from '../ui/index.ts';
import { choiceNamedIn, withoutFlag } from './flags.ts';
import styles from './ReadingChoices.module.css';

const ENCODINGS = [
  { value: 'windows-1252', label: 'Western European', detail: 'windows-1252' },
  { value: 'windows-1250', label: 'Central European', detail: 'windows-1250' },
  { value: 'windows-1251', label: 'Cyrillic', detail: 'windows-1251' },
  { value: 'macintosh', label: 'Older Mac', detail: 'macintosh' },
  { value: 'utf-16', label: 'Excel’s “Unicode text”', detail: 'utf-16' },
  { value: 'shift_jis', label: 'Japanese', detail: 'shift_jis' },
];

interface ChoicesProps {
  view: ImportView;
  options: ImportOptions;
  onChange(options: ImportOptions): void;
}

/** All that a person can say about how a file is read, each under the message that asks for it. */
export function ReadingChoices({ view, options, onChange }: ChoicesProps) {
  const { fault, columns } = view;
  // A sheet that cannot be read must not take the choice of another away.
  const [sheets, setSheets] = useState(view.sheets);
  if (view.sheets && !sheets) setSheets(view.sheets);
  const hints = (choice: string) =>
    view.warnings
      .filter((warning) => choiceNamedIn(warning) === choice)
      .map((warning) => (
        <Notice key={warning} tone="warning">
          {withoutFlag(warning)}
        </Notice>
      ));
  return (
    <>
      {fault && <Notice tone="bad">{withoutFlag(fault)}</Notice>}
      {(options.encoding || choiceNamedIn(fault ?? '') === 'encoding') && (
        <Select
          label="Encoding"
          help="Check that the accents in the preview look right."
          placeholder="UTF-8"
          options={ENCODINGS}
          value={options.encoding}
          onChange={(encoding) => onChange({ encoding })}
        />
      )}
      {hints('sheet')}
      {sheets && sheets.length > 1 && (
        <Select
          label="Sheet"
          placeholder="Every sheet that lists spells"
          options={sheets.map((value) => ({ value, label: value }))}
          value={options.sheet}
          onChange={(sheet) => onChange({ sheet })}
        />
      )}
      {hints('column')}
      {columns && (
        <Columns
          mapping={columns}
          chosen={options.columns}
          onChange={(next) => onChange({ ...options, columns: next })}
        />
      )}
      <Questions view={view} options={options} onChange={onChange} />
    </>
  );
}

interface ColumnsProps {
  mapping: ColumnMapping;
  chosen: ImportOptions['columns'];
  onChange(chosen: ImportOptions['columns']): void;
}

function Columns({ mapping: { headers, fields }, chosen = {}, onChange }: ColumnsProps) {
  const choices = fields.map(({ field, label }) => ({ value: field, label }));
  // A choice shows at once, before the preview of it is back.
  const fieldOf = (header: string) =>
    Object.keys(chosen).find((field) => chosen[field] === header) ??
    headers.find((each) => each.header === header && chosen[each.field ?? ''] !== '')?.field;
  function assign(header: string, field: string) {
    const before = fieldOf(header);
    onChange({ ...chosen, ...(before && { [before]: '' }), ...(field && { [field]: header }) });
  }
  return (
    <section className={common.stack} aria-labelledby="columns-title">
      <h3 id="columns-title">Columns</h3>
      <div className={styles.columnChoices}>
        {headers.map(({ header, samples }) => (
          <div key={header} data-unread={!fieldOf(header) || undefined}>
            <Select
              label={header}
              help={samples.join(' · ')}
              placeholder="Not read"
              options={choices}
              value={fieldOf(header)}
              onChange={(field) => assign(header, field)}
            />
          </div>
        ))}
      </div>
    </section>
  );
}

function Questions({ view: { questions }, options, onChange }: ChoicesProps) {
  if (questions.length === 0) return null;
  return (
    <section className={common.stack} aria-labelledby="questions-title">
      <h3 id="questions-title">What the file does not say</h3>
      {questions.map(({ id, text, choices }) => (
        <Select
          key={id}
          label={text}
          placeholder="Not answered"
          options={optionsOf(choices)}
          value={options.answers?.[id]}
          onChange={(answer) => onChange({ ...options, answers: { ...options.answers, [id]: answer } })}
        />
      ))}
    </section>
  );
}
