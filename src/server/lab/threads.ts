import { extname } from 'node:path';
import { Worker } from 'node:worker_threads';
import type { Answer } from '../../campaign/lab/answer.ts';
import type { Job, JobNews } from '../../campaign/lab/job.ts';
import { InputError } from '../../dice/index.ts';
import { moduleOf } from '../../rulesets/index.ts';
import { HttpError } from '../errors.ts';

const WORKER = new URL(`./lab-worker${extname(import.meta.url)}`, import.meta.url);
const MOST_AT_ONCE = 3;
const MOST_MINUTES = 10;
const MOST_MEGABYTES = 512;

let running = 0;

/** Answers in a thread of its own, so that play goes on meanwhile. The thread ends as soon as `signal` aborts. */
export async function answerInThread(
  job: Job,
  signal: AbortSignal,
  onProgress?: (share: number) => void,
): Promise<Answer> {
  if (running >= MOST_AT_ONCE)
    throw new HttpError('too-many-requests', `The lab works on ${MOST_AT_ONCE} questions at most.`);
  const worker = new Worker(WORKER, {
    workerData: { job, module: moduleOf(job.snapshot.ruleset) },
    resourceLimits: { maxOldGenerationSizeMb: MOST_MEGABYTES },
  });
  let timer: NodeJS.Timeout | undefined;
  running += 1;
  try {
    return await new Promise<Answer>((resolve, reject) => {
      const cancel = () => reject(new InputError('The question was cancelled.'));
      if (signal.aborted) cancel();
      signal.addEventListener('abort', cancel);
      timer = setTimeout(
        () => reject(new InputError(`That takes over ${MOST_MINUTES} minutes. Ask for less.`)),
        MOST_MINUTES * 60_000,
      );
      worker.on('error', reject).on('message', (news: JobNews) => {
        if ('progress' in news) onProgress?.(news.progress);
        else if ('answer' in news) resolve(news.answer);
        else reject(new InputError(news.error.reason, news.error.place));
      });
    });
  } finally {
    running -= 1;
    clearTimeout(timer);
    void worker.terminate();
  }
}
