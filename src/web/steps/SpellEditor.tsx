import { clsx } from 'clsx';
import { useEffect, useRef, useState } from 'react';
import type { JsonSchema } from '../../engine/parse.ts';
import { ApiFault, useCampaignQuery } from '../api/index.ts';
import { isSame } from '../forms/merge.ts';
import { asList, asText, type Values, withValue } from '../forms/values.ts';
import { type Editing, Fields, faultOf, SaveBar, useRecordDraft } from '../setup/RecordEditor.tsx';
import { fieldsOf, fills, splitFields } from '../setup/record-fields.ts';
import common from '../styles/common.module.css';
import { Button, Dialog, ErrorNotice, Loading, Notice, Select } from '../ui/index.ts';
import styles from './SpellEditor.module.css';
import { StepsEditor, Summary } from './StepsInput.tsx';
import { Trial } from './Trial.tsx';
import { useCheckedSteps } from './use-steps.ts';

const UNNAMED = 'New spell';

interface SpellEditorProps extends Editing {
  schema: JsonSchema;
  others: readonly Values[];
  onAdded(name: string): void;
  onClose(): void;
}

/** A spell's facts and steps, with its summary and its odds as they stand. */
export default function SpellEditor(props: SpellEditorProps) {
  const { data, error, refetch } = useCampaignQuery('GET /api/campaigns/:id/steps');
  if (!data) return error && <ErrorNotice error={error} retry={refetch} />;
  return <SpellDialog {...props} shortFields={data.shortFields} />;
}

/**
 * The steps of a draft. Short fields show as the steps that they stand for, and give way to those at the first change,
 * so that a spell whose steps are left alone is stored as it was.
 */
function useSpellSteps(schema: JsonSchema, shortFields: readonly string[], origin: Values, draft: Values) {
  const isShort = fieldsOf(schema).some((field) => shortFields.includes(field.name) && fills(draft, field));
  const body = { spell: origin, odds: false };
  const query = useCampaignQuery('POST /api/campaigns/:id/steps/trial', { body }, { enabled: isShort });
  return {
    steps: isShort ? query.data?.steps : asList(draft.steps),
    error: query.error,
    withSteps: (steps: readonly unknown[] | undefined) =>
      shortFields.reduce((spell, name) => withValue(spell, name, undefined), withValue(draft, 'steps', steps)),
  };
}

function SpellDialog(props: SpellEditorProps & { shortFields: readonly string[] }) {
  const { schema, shortFields, record, stamp, others, onAdded, onClose } = props;
  const { name, draft, setDraft, save, clashes, error } = useRecordDraft({ kind: 'spell', record, stamp }, (added) => {
    if (added) onAdded(added);
    onClose();
  });
  const [origin, setOrigin] = useState(record);
  const [leaving, setLeaving] = useState(false);
  const { steps, withSteps, error: stepsError } = useSpellSteps(schema, shortFields, origin, draft);
  const duration = asText(draft.duration) || undefined;
  const checked = useCheckedSteps(steps ?? [], duration);
  const { above, below, rare } = useFieldPlaces(schema, origin, others, shortFields);
  const fault = faultOf(error, [...above, ...below, ...rare]);
  const fields = {
    draft,
    fault,
    onChange: (field: string, value: unknown) => setDraft(withValue(draft, field, value)),
  };
  const stepsBox = useFocusOnBadStep(error);
  function startFrom(spell: Values) {
    setOrigin(spell);
    setDraft({ ...spell, ...draft, name: draft.name ?? `${spell.name} (copy)` });
  }
  const leave = () => (isSame(draft, record) ? onClose() : setLeaving(!leaving));
  return (
    <Dialog title={stamp ? `Edit ${name}` : UNNAMED} wide="widest" onClose={leave}>
      <form className={common.stack} onSubmit={save}>
        <div className={styles.columns}>
          <div className={clsx(common.stack, styles.facts)}>
            <Fields fields={above} {...fields} />
            <div ref={stepsBox} className={common.stack}>
              {steps ? (
                <StepsEditor
                  label="What it does"
                  {...{ steps, checked, duration }}
                  onChange={(next) => setDraft(withSteps(next))}
                />
              ) : stepsError ? (
                <ErrorNotice error={stepsError} />
              ) : (
                <Loading />
              )}
              {!stamp && steps?.length === 0 && <StartFrom spells={others} onPick={startFrom} />}
            </div>
          </div>
          <Trial spell={{ ...draft, name: (stamp ? name : draft.name) ?? UNNAMED }} />
          <div className={clsx(common.stack, styles.facts)}>
            <Fields fields={below} {...fields} />
            <details className={common.fold}>
              <summary>More that a spell can have</summary>
              <Fields fields={rare} {...fields} />
            </details>
          </div>
        </div>
        <SaveBar kind="spell" {...{ stamp, clashes, onClose }} error={fault || isInSteps(error) ? undefined : error}>
          <div className={styles.gist}>
            {leaving ? <Leaving onDiscard={onClose} onStay={() => setLeaving(false)} /> : <Summary checked={checked} />}
          </div>
        </SaveBar>
      </form>
    </Dialog>
  );
}

/** The small facts stand above the steps, the larger ones below, and the rare ones in a fold. */
function useFieldPlaces(schema: JsonSchema, origin: Values, others: readonly Values[], shortFields: readonly string[]) {
  const [places] = useState(() => {
    const { usual, rare } = splitFields(schema, origin, others);
    const isOwn = ({ name }: { name: string }) => name !== 'steps' && !shortFields.includes(name);
    const above = usual.filter((field) => isOwn(field) && (field.layout === 'box' || field.required));
    return { above, below: usual.filter((field) => isOwn(field) && !above.includes(field)), rare: rare.filter(isOwn) };
  });
  return places;
}

const isInSteps = (error: unknown) => error instanceof ApiFault && error.place[1] === 'steps';

function useFocusOnBadStep(error: unknown) {
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (!isInSteps(error)) return;
    const field = box.current?.querySelector('[data-part=field-error]')?.closest('[data-part=field]');
    field?.querySelector<HTMLElement>('input, select, textarea')?.focus();
  }, [error]);
  return box;
}

function StartFrom({ spells, onPick }: { spells: readonly Values[]; onPick(spell: Values): void }) {
  const names = spells.map(({ name }) => asText(name)).toSorted((a, b) => a.localeCompare(b));
  return (
    <Select
      label="Or start from a spell"
      options={names.map((name) => ({ value: name, label: name }))}
      value=""
      placeholder="Choose…"
      onChange={(wanted) => onPick(spells.find(({ name }) => name === wanted) ?? {})}
    />
  );
}

function Leaving({ onDiscard, onStay }: { onDiscard(): void; onStay(): void }) {
  return (
    <Notice tone="warning">
      <div className={common.row}>
        <p>Your changes are not saved.</p>
        <Button size="small" onPress={onStay}>
          Go on writing
        </Button>
        <Button size="small" variant="danger" onPress={onDiscard}>
          Discard them
        </Button>
      </div>
    </Notice>
  );
}
