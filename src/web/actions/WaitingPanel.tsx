import { useMutationState } from '@tanstack/react-query';
import { clsx } from 'clsx';
import { useEffect, useRef } from 'react';
import type { ResultView, WaitingView } from '../../host/api-types.ts';
import { useCommand } from '../api/index.ts';
import { Lines } from '../reports/Report.tsx';
import common from '../styles/common.module.css';
import { Button, ErrorNotice } from '../ui/index.ts';
import type { Reply } from './asking.ts';
import { DiceEntry } from './DiceEntry.tsx';
import { Question } from './Question.tsx';
import { Refusals } from './Refusals.tsx';
import { TakeBack } from './TakeBack.tsx';
import styles from './WaitingPanel.module.css';

/**
 * Puts the cursor where the reply goes, but only for an action sent from this device: a key meant for something else
 * must not answer a player's question.
 */
function useCursorForReply({ pending, step, need }: WaitingView) {
  const panel = useRef<HTMLElement>(null);
  const replies = useMutationState({ select: ({ state }) => (state.data as Partial<ResultView> | undefined)?.waiting });
  const own = replies.some((waiting) => waiting?.pending === pending && waiting.step === step);
  const kind = need?.kind;
  const question = kind === 'answer' ? step : undefined;
  useEffect(() => {
    if (!own) return;
    const frame = requestAnimationFrame(() => {
      const asking = panel.current?.querySelector('[data-part=asking]');
      asking?.scrollIntoView({ block: 'nearest' });
      // On a touch screen, the keyboard would cover the pad.
      if (asking?.querySelector('[data-part=dice-pad]') && !matchMedia('(pointer: fine)').matches) return;
      asking?.querySelector<HTMLElement>('input:not([type=radio], [type=checkbox]), [data-variant=primary]')?.focus();
    });
    return () => cancelAnimationFrame(frame);
  }, [own, kind, question]);
  return panel;
}

/** An action that has stopped for dice or an answer. It is kept on the server, so a reload loses nothing. */
export function WaitingPanel({ waiting, onResult }: { waiting: WaitingView; onResult?(result: ResultView): void }) {
  const { pending, step, title, caster, lines, need, waitingFor, canCancel } = waiting;
  const { mutate, isPending: busy, error, data } = useCommand(onResult);
  const panel = useCursorForReply(waiting);
  const reply = (given: Reply, onSuccess?: () => void) =>
    mutate({ type: 'resume', pending, step, ...given }, { onSuccess });
  const takeBack = <TakeBack waiting={waiting} busy={busy} onResult={onResult} />;
  return (
    <section ref={panel} className={styles.waiting} data-step={step} aria-label={`Waiting: ${title}`}>
      <div className={clsx(common.row, common.spread)}>
        <p className={clsx(common.eyebrow, common.grow)}>{title}</p>
        {canCancel && (
          <Button variant="quiet" size="small" icon="close" onPress={() => mutate({ type: 'cancel', pending })}>
            Cancel
          </Button>
        )}
      </div>
      <Lines lines={lines.filter(({ planned }) => !planned)} caster={caster} />
      {need?.kind === 'dice' && <DiceEntry caster={caster} need={need} busy={busy} reply={reply} takeBack={takeBack} />}
      {need?.kind === 'answer' && <Question key={step} need={need} busy={busy} reply={reply} />}
      {!need && <p role="status">Waiting for {waitingFor}…</p>}
      {need?.kind !== 'dice' && takeBack}
      {error && <ErrorNotice error={'reason' in error ? error.reason : error} />}
      {data?.refusals && <Refusals refusals={data.refusals} />}
    </section>
  );
}
