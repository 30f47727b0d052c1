import type { FormEvent } from 'react';
import type { Preview, ResultView } from '../../host/api-types.ts';
import { percentText } from '../../odds/chance.ts';
import { headlineChance } from '../../odds/headline.ts';
import { ApiFault, useCampaign, useCommand } from '../api/index.ts';
import { Clashes } from '../forms/Clashes.tsx';
import type { Values } from '../forms/values.ts';
import { Button, ButtonBar, ErrorNotice, useKeys } from '../ui/index.ts';
import styles from './CommitBar.module.css';
import { useActions } from './context.ts';
import { type DiceMode, diceFor, rememberDiceMode } from './dice-mode.ts';
import { type ActionDraft, stampsSeen } from './draft.ts';
import { OneOffs } from './OneOffs.tsx';
import { Override, Refusals } from './Refusals.tsx';
import { useEditedRecord } from './use-edited-record.ts';

/** Sending a draft, and how the last try of this same input went. */
export function useCommit(draft: ActionDraft, onResult: ((result: ResultView) => void) | undefined) {
  const { table } = useCampaign();
  const { intent, filled: input, preview, current } = draft;
  const command = useCommand((result) => {
    if (result.status === 'refused') return;
    draft.setModifiers([]);
    draft.setOverride(undefined);
    draft.kept.forget();
    onResult?.(result);
  });
  const edited = useEditedRecord(draft);
  const isUncertain = draft.details?.measures?.some(({ amounts }) => amounts.length > 1) ?? false;
  const showsDice = intent.action === 'cast' || Boolean(preview?.result?.rolls?.length) || isUncertain;
  const refused = current && preview?.result?.status === 'refused';
  function send(mode: DiceMode) {
    if (command.isPending || refused) return;
    if (showsDice) rememberDiceMode(mode);
    const post = (given: Values, saw: string[]) =>
      command.mutate({ type: 'act', ...intent, input: given, ...diceFor(mode), ask: true, saw });
    if (edited.record) edited.saveWith(post);
    else post(input, stampsSeen(table, input));
  }
  function submit(event: FormEvent) {
    event.preventDefault();
    // An action that shows no odds may still come to dice. It then stops, and both ways are offered.
    send(showsDice ? 'roll' : 'enter');
  }
  const tried = command.variables?.type === 'act' && command.variables.input === input ? command : undefined;
  const rejected = tried?.error instanceof ApiFault ? tried.error : undefined;
  const fault = preview?.form.fields.some(({ name }) => name === rejected?.place[0]) ? rejected : undefined;
  return {
    send,
    submit,
    showsDice,
    isUncertain,
    refused,
    record: edited.record,
    clashes: edited.clashes,
    busy: command.isPending || edited.isPending,
    error: edited.error ?? tried?.error,
    /** The error, if a field of the form shows it. */
    fault,
    refusals: tried?.data?.refusals,
  };
}

/** What keeps a form from being sent, unless the field at fault says so itself. */
function whatIsMissing({ form, error }: Preview, input: Values): string | undefined {
  const missing = form.fields.find(
    ({ name, required, kind }) => required && kind !== 'data' && input[name] === undefined,
  );
  const faultyData = form.fields.find((field) => field.kind === 'data' && field.error);
  const unplaced = form.fields.some((field) => field.error && input[field.name] !== undefined) ? undefined : error;
  return unplaced ?? faultyData?.error ?? (missing && `Still needed: ${missing.label}`);
}

interface CommitBarProps {
  draft: ActionDraft;
  preview: Preview;
  commit: ReturnType<typeof useCommit>;
  onStage: boolean | undefined;
}

/** The foot of a composer: what stands in the way, the buttons, and the chance. */
export function CommitBar({ draft, preview, commit, onStage }: CommitBarProps) {
  const { run } = useActions();
  const { result } = preview;
  const leading = headlineChance(result?.chances, preview.awaitsTarget);
  const refusals = result?.status === 'refused' ? result.refusals : commit.refusals;
  const error = commit.error ?? draft.error;
  const mayRoll = commit.showsDice || preview.mayRoll === true;
  const rollsNothing = result?.rolls?.length === 0 && Boolean(result.chances?.length) && !commit.isUncertain;
  const takesModifiers = draft.modifiers.length > 0 || (mayRoll && !rollsNothing);
  return (
    <ButtonBar>
      {refusals && <Refusals refusals={refusals} onOverride={() => draft.setOverride('')} onInstead={run} />}
      {draft.override !== undefined && <Override note={draft.override} onChange={draft.setOverride} />}
      <Clashes clashes={commit.clashes} />
      {error && !commit.fault && <ErrorNotice error={error} />}
      <CommitButtons draft={draft} preview={preview} commit={commit} onStage={onStage} />
      {takesModifiers && (
        <OneOffs modifiers={draft.modifiers} onChange={draft.setModifiers} rolls={result?.rolls ?? []} />
      )}
      <p className={styles.commitNote} data-part="commit-note" role="status">
        {leading && (
          <>
            {leading.label} <b>{percentText(leading)}</b>
            {result?.risk && result.risk.probability > 0 && (
              <>
                {' · '}Risk <b>{percentText(result.risk)}</b>
              </>
            )}
          </>
        )}
        {commit.fault ? 'Put the marked field right first.' : !error && whatIsMissing(preview, draft.input)}
      </p>
    </ButtonBar>
  );
}

function CommitButtons({ draft, preview: { action }, commit, onStage }: CommitBarProps) {
  const { send, showsDice, refused, busy } = commit;
  const waiting = useCampaign().table.waiting.some(({ caster }) => caster === draft.input.caster);
  useKeys(onStage && !waiting ? { r: () => send('roll'), d: () => send('enter') } : {});
  const shared = { size: 'large', isDisabled: refused, isPending: busy } as const;
  return (
    <div className={styles.commitButtons} data-part="commit-buttons">
      {showsDice ? (
        <>
          <Button {...shared} type="submit" variant="primary" icon="die" shortcut={onStage ? 'R' : undefined}>
            Roll
          </Button>
          <Button {...shared} icon="keypad" shortcut={onStage ? 'D' : undefined} onPress={() => send('enter')}>
            Enter dice
          </Button>
        </>
      ) : (
        <Button {...shared} type="submit" variant="primary">
          {action.id.startsWith('edit-') ? 'Save' : action.title}
        </Button>
      )}
    </div>
  );
}
