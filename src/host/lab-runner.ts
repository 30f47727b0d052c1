import { InputError } from '../dice/index.ts';
import type { Answer } from '../lab/answer.ts';
import type { Job } from '../lab/job.ts';
import { HttpError } from './errors.ts';
import { LIMITS } from './limits.ts';
import type { StartLabWorker } from './platform.ts';

/** Answers each lab question in a worker of its own, so that play goes on meanwhile. */
export class LabRunner {
  private readonly startWorker: StartLabWorker;
  private running = 0;

  constructor(startWorker: StartLabWorker) {
    this.startWorker = startWorker;
  }

  /** The worker is stopped as soon as `signal` aborts. */
  async answer(job: Job, signal: AbortSignal, onProgress?: (share: number) => void): Promise<Answer> {
    const { labQuestionsAtOnce, labMinutes } = LIMITS;
    if (this.running >= labQuestionsAtOnce) {
      throw new HttpError('too-many-requests', `The lab works on ${labQuestionsAtOnce} questions at most.`);
    }
    let worker: ReturnType<StartLabWorker> | undefined;
    let timer: ReturnType<typeof setTimeout> | undefined;
    this.running += 1;
    try {
      return await new Promise<Answer>((resolve, reject) => {
        const cancel = () => reject(new InputError('The question was cancelled.'));
        if (signal.aborted) return cancel();
        signal.addEventListener('abort', cancel);
        const giveUp = () => reject(new InputError(`That takes over ${labMinutes} minutes. Ask for less.`));
        timer = setTimeout(giveUp, labMinutes * 60_000);
        worker = this.startWorker(job, {
          onFault: reject,
          onNews(news) {
            if ('progress' in news) onProgress?.(news.progress);
            else if ('answer' in news) resolve(news.answer);
            else reject(new InputError(news.error.reason, news.error.place));
          },
        });
      });
    } finally {
      this.running -= 1;
      clearTimeout(timer);
      worker?.stop();
    }
  }
}
