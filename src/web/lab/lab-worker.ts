import '../old-browsers/functions.ts';
import { doJob, type Job } from '../../lab/job.ts';

// Only a fault that is thrown outside a promise reaches the page's side of the worker.
function report(fault: unknown) {
  setTimeout(() => {
    throw fault;
  });
}

addEventListener('message', ({ data }: MessageEvent<Job>) => doJob(data, (news) => postMessage(news)).catch(report));
