import { parentPort, workerData } from 'node:worker_threads';
import { doJob, type Job } from '../lab/job.ts';
import { loadRulesModule } from '../storage/rules-module.ts';

const { job, module } = workerData as { job: Job; module: string | undefined };
if (module) await loadRulesModule(module);
await doJob(job, (news) => parentPort?.postMessage(news));
