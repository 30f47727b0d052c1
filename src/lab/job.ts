import { InputError, type Place } from '../dice/index.ts';
import type { Answer } from './answer.ts';
import { askLab } from './ask.ts';
import { openSnapshot, type Snapshot } from './snapshot.ts';

/** A question with all that another thread needs to answer it. */
export interface Job {
  readonly snapshot: Snapshot;
  readonly question: unknown;
}

/** What that thread sends back: some progress, and then an answer or a fault in the question. */
export type JobNews =
  | { readonly progress: number }
  | { readonly answer: Answer }
  | { readonly error: { readonly message: string; readonly reason: string; readonly place: Place } };

const MS_BETWEEN_REPORTS = 100;

export async function doJob({ snapshot, question }: Job, tell: (news: JobNews) => void): Promise<void> {
  let reportAt = Date.now() + MS_BETWEEN_REPORTS;
  const onProgress = (progress: number) => {
    if (Date.now() < reportAt) return;
    reportAt = Date.now() + MS_BETWEEN_REPORTS;
    tell({ progress });
  };
  try {
    tell({ answer: await askLab(await openSnapshot(snapshot), question, { onProgress }) });
  } catch (fault) {
    if (!(fault instanceof InputError)) throw fault;
    tell({ error: { message: fault.message, reason: fault.reason, place: fault.place } });
  }
}
