import type { ApiError } from '../../host/api-types.ts';
import type { Job, JobNews } from '../../lab/job.ts';
import { ApiFault } from '../api/client.ts';
import { secretKey } from '../api/key.ts';
import { reachHost } from '../api/transport.ts';

export type Tell = (news: JobNews) => void;

const faultNews = (reason: string): JobNews => ({ error: { message: reason, reason, place: [] } });

/** A worker that has finished is kept, since its rules are loaded and its dice worked out. */
let idle: Worker | undefined;

/** Works in the browser, off the page's thread. Aborting ends the worker wherever it has got to. */
export function runInWorker(job: Job, tell: Tell, signal: AbortSignal): void {
  const worker = idle ?? new Worker(new URL('./lab-worker.ts', import.meta.url), { type: 'module' });
  const end = () => worker.terminate();
  idle = undefined;
  signal.addEventListener('abort', end);
  worker.onerror = ({ message }) => {
    end();
    tell(faultNews(message || 'The lab could not be loaded. Check that Spellwright is still running.'));
  };
  worker.onmessage = ({ data: news }: MessageEvent<JobNews>) => {
    if (signal.aborted) return;
    if (!('progress' in news)) {
      signal.removeEventListener('abort', end);
      idle = worker;
    }
    tell(news);
  };
  worker.postMessage(job);
}

/** For a rule set of one's own, which only the server has loaded. */
export async function runOnServer(campaign: string, question: unknown, tell: Tell, signal: AbortSignal): Promise<void> {
  try {
    const response = await reachHost(`/api/campaigns/${encodeURIComponent(campaign)}/lab/progress`, {
      method: 'POST',
      headers: { authorization: `Bearer ${secretKey()}`, 'content-type': 'application/json' },
      body: JSON.stringify(question),
      signal,
    });
    if (!response.ok) return tell(faultNews(new ApiFault(((await response.json()) as ApiError).error).message));
    let unfinished = '';
    const write = (text: string) => {
      const lines = (unfinished + text).split('\n');
      unfinished = lines.pop() ?? '';
      for (const line of lines) tell(JSON.parse(line));
    };
    await response.body?.pipeThrough(new TextDecoderStream()).pipeTo(new WritableStream({ write }));
  } catch {
    if (!signal.aborted) tell(faultNews('Spellwright does not answer. Check that it is still running.'));
  }
}
