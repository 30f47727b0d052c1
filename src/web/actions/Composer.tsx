import './actions.css';
import type { FormEvent, ReactNode } from 'react';
import { percentText } from '../../odds/chance.ts';
import type { Preview, ResultView } from '../../server/api-types.ts';
import { useCampaign, useCommand } from '../api/index.ts';
import { FormFields } from '../forms/FormFields.tsx';
import type { Values } from '../forms/values.ts';
import { Chooser } from '../reports/Chooser.tsx';
import { Amounts, Chances, Consequences, leadingChance } from '../reports/Odds.tsx';
import { Lines } from '../reports/Report.tsx';
import { Button, ErrorNotice, Loading, useKeys } from '../ui/index.ts';
import { type DiceMode, diceFor, rememberDiceMode } from './dice-mode.ts';
import { type Draft, stampsSeen, useDraft, useEditedRecord } from './draft.ts';
import { OneOffs } from './OneOffs.tsx';
import { Override, Refusals } from './Refusals.tsx';

interface ComposerProps {
  action: string;
  /** What is filled in at first. Give the composer a new `key` to start again. */
  initial?: Values | undefined;
  /** Fields that the screen around it has already settled. */
  settled?: readonly string[] | undefined;
  /** Quick ways to fill it in, shown above the form. */
  presets?: ((draft: Draft) => ReactNode) | undefined;
  /** Called when the action is done, or is waiting for dice or an answer. */
  onResult?(result: ResultView): void;
  /** Set when it is the screen's main task, outside any dialog: R then rolls, and D enters dice. */
  onStage?: boolean;
}

/** Any action from start to finish: its form, what it costs, its odds, and the buttons that do it. */
export function Composer({ action, initial = {}, ...rest }: ComposerProps) {
  return <DraftComposer draft={useDraft(action, initial)} {...rest} />;
}

type DraftComposerProps = Omit<ComposerProps, 'action' | 'initial'> & { draft: Draft };

/** The composer, for a screen that fills in part of the draft as it goes, as the map does with its aim. */
export function DraftComposer({ draft, settled = [], presets, onResult, onStage }: DraftComposerProps) {
  const { table } = useCampaign();
  const record = useEditedRecord(draft.intent);
  const command = useCommand((result) => {
    if (result.status === 'refused') return;
    draft.setModifiers([]);
    draft.setOverride(undefined);
    onResult?.(result);
  });
  const { preview, input, setInput } = draft;
  if (!preview) return draft.error ? <ErrorNotice error={draft.error} retry={draft.retry} /> : <Loading />;

  function commit(mode: DiceMode) {
    if (command.isPending || isRefused(draft)) return;
    if (rolls) rememberDiceMode(mode);
    command.mutate({ type: 'act', ...draft.intent, ...diceFor(mode), ask: true, saw: stampsSeen(table, input) });
  }
  function submit(event: FormEvent) {
    event.preventDefault();
    // An action that shows no odds may still come to dice. It then stops, and both ways are offered.
    commit(rolls ? 'roll' : 'enter');
  }
  const { result, form } = preview;
  const rolls = showsDice(preview);
  const fields = form.fields.filter(({ name, error }) => error || !settled.includes(name));
  const lastTry = command.variables?.type === 'act' && command.variables.input === input ? command : undefined;
  return (
    <form className="composer" aria-label={preview.action.title} onSubmit={submit}>
      <div className="composer-columns" data-odds={rolls || Boolean(result?.chances?.length) || undefined}>
        <div className="stack">
          {presets?.(draft)}
          <FormFields fields={fields} input={input} onChange={setInput} record={record} autoFocus={!onStage} />
          {result && <Lines lines={result.lines} />}
        </div>
        <Forecast draft={draft} preview={preview} />
      </div>
      <Choosers draft={draft} preview={preview} />
      <div className="commit-bar">
        {result?.status === 'refused' && (
          <Refusals refusals={result.refusals} onOverride={() => draft.setOverride('')} />
        )}
        {lastTry?.data?.refusals && result?.status !== 'refused' && <Refusals refusals={lastTry.data.refusals} />}
        {draft.override !== undefined && <Override note={draft.override} onChange={draft.setOverride} />}
        {(lastTry?.error ?? draft.error) && <ErrorNotice error={lastTry?.error ?? draft.error} />}
        <Commit
          draft={draft}
          preview={preview}
          busy={command.isPending}
          onCommit={commit}
          onStage={onStage}
          quiet={Boolean(lastTry?.error)}
        />
      </div>
    </form>
  );
}

const isRefused = ({ current, preview }: Draft) => current && preview?.result?.status === 'refused';
const showsDice = ({ action, result }: Preview) => action.id === 'cast' || Boolean(result?.rolls?.length);

function Forecast({ draft, preview: { result, caveat } }: { draft: Draft; preview: Preview }) {
  if (!result) return null;
  return (
    <div className="stack forecast" aria-busy={!draft.current}>
      {result.chances && result.chances.length > 0 && <Chances chances={result.chances} samples={result.samples} />}
      <Amounts amounts={result.amounts} />
      {draft.details?.measures && <Consequences measures={draft.details.measures} />}
      {caveat && <p className="field-help">{caveat}</p>}
    </div>
  );
}

function Choosers({ draft, preview }: { draft: Draft; preview: Preview }) {
  const defaults = Object.fromEntries(preview.form.fields.map((field) => [field.name, field.default]));
  return draft.details?.comparisons?.map((comparison) => (
    <div key={comparison.title} aria-busy={!draft.detailsCurrent}>
      <Chooser
        comparison={comparison}
        chosen={{ ...defaults, ...draft.input }}
        onPick={(change) => draft.setInput({ ...draft.input, ...change })}
      />
    </div>
  ));
}

/** What keeps a form from being sent, unless the field at fault says so itself. */
function whatIsMissing({ form, error }: Preview, input: Values): string | undefined {
  const missing = form.fields.find(({ name, required }) => required && input[name] === undefined);
  return (
    error ??
    form.fields.find((field) => field.kind === 'data' && field.error)?.error ??
    (missing && `Still needed: ${missing.label}`)
  );
}

interface CommitProps {
  draft: Draft;
  preview: Preview;
  busy: boolean;
  quiet: boolean;
  onStage: boolean | undefined;
  onCommit(mode: DiceMode): void;
}

function Commit({ draft, preview, busy, quiet, onStage, onCommit }: CommitProps) {
  const { result, action } = preview;
  const refused = isRefused(draft);
  const rolls = showsDice(preview);
  const leading = leadingChance(result?.chances);
  const waiting = useCampaign().table.waiting.some(({ caster }) => caster === draft.input.caster);
  useKeys(onStage && !waiting ? { r: () => onCommit('roll'), d: () => onCommit('enter') } : {});
  return (
    <>
      <Button
        type="submit"
        variant="primary"
        size="large"
        icon={rolls ? 'die' : undefined}
        shortcut={onStage ? 'R' : undefined}
        isDisabled={refused}
        isPending={busy}
      >
        {rolls ? 'Roll' : action.title}
      </Button>
      {rolls && (
        <Button
          size="large"
          icon="keypad"
          shortcut={onStage ? 'D' : undefined}
          isDisabled={refused}
          onPress={() => onCommit('enter')}
        >
          Enter dice
        </Button>
      )}
      {(rolls || action.group !== 'gm') && action.group !== 'time' && (
        <OneOffs modifiers={draft.modifiers} onChange={draft.setModifiers} rolls={result?.rolls ?? []} />
      )}
      <p className="commit-note" role="status">
        {leading ? (
          <>
            {leading.label} <b>{percentText(leading)}</b>
          </>
        ) : (
          !quiet && whatIsMissing(preview, draft.input)
        )}
      </p>
    </>
  );
}
