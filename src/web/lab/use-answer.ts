import { useEffect, useState } from 'react';
import { faultInWords } from '../../engine/faults.ts';
import type { Answer } from '../../lab/answer.ts';
import type { Snapshot } from '../../lab/snapshot.ts';
import { useCampaign } from '../api/index.ts';
import { useTabState } from '../ui/index.ts';
import { runInWorker, runOnServer, type Tell } from './runners.ts';

const TYPING_PAUSE_MS = 150;

export interface Answering {
  readonly state: 'working' | 'done' | 'cancelled' | 'failed';
  /** The latest answer. It stays on show while the next is worked out. */
  readonly answer?: Answer | undefined;
  readonly progress?: number | undefined;
  readonly error?: string | undefined;
}

/** Answers the question, and again whenever it or the campaign changes. */
export function useAnswer(question: object | undefined, snapshot: Snapshot | undefined) {
  const { id, table } = useCampaign();
  const [answering, setAnswering] = useState<Answering>({ state: 'working' });
  const [tries, setTries] = useState(0);
  const asked = JSON.stringify(question);
  const [cancelled, setCancelled] = useTabState<string | undefined>(`cancelled ${id}`, undefined);
  const isCancelled = asked !== undefined && asked === cancelled;
  const version = snapshot ?? table.version;

  useEffect(() => {
    if (asked === undefined) return;
    if (isCancelled) return setAnswering({ state: 'cancelled' });
    const stop = new AbortController();
    const tell: Tell = (news) =>
      setAnswering(({ answer }) => {
        if ('progress' in news) return { state: 'working', answer, progress: news.progress };
        return 'answer' in news
          ? { state: 'done', answer: news.answer }
          : { state: 'failed', error: faultInWords(news.error) };
      });
    setAnswering(({ answer }) => ({ state: 'working', answer }));
    const timer = setTimeout(() => {
      if (stop.signal.aborted) return;
      if (snapshot) runInWorker({ snapshot, question: JSON.parse(asked) }, tell, stop.signal);
      else runOnServer(id, JSON.parse(asked), tell, stop.signal);
    }, TYPING_PAUSE_MS);
    return () => {
      clearTimeout(timer);
      stop.abort();
    };
  }, [id, asked, snapshot, version, tries, isCancelled]);

  function retry() {
    setCancelled(undefined);
    setTries(tries + 1);
  }
  return { ...answering, cancel: () => setCancelled(asked), retry };
}
