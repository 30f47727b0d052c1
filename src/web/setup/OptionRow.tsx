import { clsx } from 'clsx';
import { type FormEvent, useState } from 'react';
import type { OptionView } from '../../host/api-types.ts';
import { ApiFault } from '../api/index.ts';
import { FieldInput } from '../forms/FieldInput.tsx';
import common from '../styles/common.module.css';
import { Button, messageOf } from '../ui/index.ts';
import { Marks } from './Marks.tsx';
import styles from './OptionRow.module.css';
import { inBrief } from './record-fields.ts';
import { useChange } from './use-change.ts';

function defaultInWords({ field, default: value }: OptionView): string {
  if (field.kind === 'switch') return value ? 'on' : 'off';
  const choice = field.kind === 'choice' ? field.choices.find((each) => each.value === value) : undefined;
  return choice ? `“${choice.label}”` : inBrief(value);
}

/** A switch or a choice counts as soon as it is made. What is typed waits for Save. */
export function OptionRow({ option }: { option: OptionView }) {
  const { id, title, summary, field, value, changed } = option;
  // A draft lapses when the stored value moves on from the one that it was made over.
  const [draft, setDraft] = useState<{ over: unknown; value: unknown }>();
  if (draft && draft.over !== value) setDraft(undefined);
  const { change, error, forgetError } = useChange();
  const isTyped = field.kind !== 'switch' && field.kind !== 'choice';
  const shown = draft && (isTyped || !error) ? draft.value : value;

  function save(next: unknown) {
    setDraft({ over: value, value: next });
    if (next !== value) change('set-option', { option: id, value: next });
  }
  function type(next: unknown) {
    forgetError();
    setDraft({ over: value, value: next });
  }
  function submit(event: FormEvent) {
    event.preventDefault();
    save(shown ?? option.default);
  }
  return (
    <li data-changed={changed || undefined}>
      <div className={styles.optionAbout}>
        <div className={clsx(common.row, styles.optionHead)}>
          <h3>{title}</h3>
          <Marks {...option} />
        </div>
        <p className={clsx(common.muted, common.small)}>{summary}</p>
        {changed && (
          <Button size="small" variant="quiet" icon="undo" onPress={() => save(option.default)}>
            Back to {defaultInWords(option)}
          </Button>
        )}
      </div>
      <form className={styles.optionControl} data-kind={field.kind} onSubmit={submit}>
        <FieldInput
          field={{ ...field, default: option.default }}
          label={title}
          hideLabel
          compact
          error={error instanceof ApiFault ? error.reason : error && messageOf(error)}
          value={shown}
          onChange={isTyped ? type : save}
        />
        {isTyped && (shown ?? option.default) !== value && (
          <Button type="submit" variant="primary">
            Save
          </Button>
        )}
      </form>
    </li>
  );
}
