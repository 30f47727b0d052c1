import { doJob, type Job } from '../../lab/job.ts';

// Reporting a fault is what makes the page's side of the worker hear of it.
addEventListener('message', ({ data }: MessageEvent<Job>) =>
  doJob(data, (news) => postMessage(news)).catch(reportError),
);
