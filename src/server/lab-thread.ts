import { extname } from 'node:path';
import { Worker } from 'node:worker_threads';
import type { StartLabWorker } from '../host/platform.ts';
import { moduleOf } from '../rulesets/index.ts';

const WORKER = new URL(`./lab-worker${extname(import.meta.url)}`, import.meta.url);
const MOST_MEGABYTES = 512;

export const startLabThread: StartLabWorker = (job, { onNews, onFault }) => {
  const worker = new Worker(WORKER, {
    workerData: { job, module: moduleOf(job.snapshot.ruleset) },
    resourceLimits: { maxOldGenerationSizeMb: MOST_MEGABYTES },
  });
  worker.on('error', onFault).on('message', onNews);
  return { stop: () => void worker.terminate() };
};
