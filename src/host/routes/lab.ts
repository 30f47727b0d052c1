import { stream } from 'hono/streaming';
import * as z from 'zod';
import { InputError } from '../../dice/index.ts';
import { catalogueOf } from '../../lab/catalogue.ts';
import type { JobNews } from '../../lab/job.ts';
import { knobsFor } from '../../lab/knobs/index.ts';
import { readQuestion } from '../../lab/question.ts';
import { forgetQuestion, savedQuestions, saveQuestion } from '../../lab/saved.ts';
import { snapshotOf } from '../../lab/snapshot.ts';
import { type CampaignCall, campaignRoute } from '../route.ts';

const question = z.record(z.string(), z.unknown()).describe('A lab question, as docs/lab.md describes it.');

const jobFor = ({ campaign, body }: CampaignCall) => ({ question: readQuestion(body), snapshot: snapshotOf(campaign) });

/** The lab sees every secret, so it is the GM's alone. */
export const labRoutes = [
  campaignRoute({
    at: 'GET /api/campaigns/:id/lab',
    access: 'gm',
    summary: 'See what the lab can be asked',
    reply: 'The `actions` with their events, the `activities`, the `saved` questions and a `snapshot` of the records.',
    handle: ({ campaign }) => catalogueOf(campaign),
  }),
  campaignRoute({
    at: 'POST /api/campaigns/:id/lab/knobs',
    access: 'gm',
    summary: 'List what a lab question can set or vary',
    reply: 'The `knobs`, each with its name, present value and the values that it offers.',
    body: question,
    handle: ({ campaign, body }) => ({ knobs: knobsFor(campaign, body) }),
  }),
  campaignRoute({
    at: 'POST /api/campaigns/:id/lab/answer',
    access: 'gm',
    summary: 'Answer a lab question. Closing the connection cancels it',
    reply: 'The answer, with its `method` and `cases`.',
    body: question,
    handle: (call) => call.lab.answer(jobFor(call), call.context.req.raw.signal),
  }),
  campaignRoute({
    at: 'POST /api/campaigns/:id/lab/progress',
    access: 'gm',
    summary: 'Answer a lab question, reporting progress. Closing the connection cancels it',
    reply: 'One JSON object a line: some with `progress` from 0 to 1, and then one with `answer` or `error`.',
    replyType: 'application/x-ndjson',
    body: question,
    handle(call) {
      const job = jobFor(call);
      call.context.header('Content-Type', 'application/x-ndjson');
      return stream(call.context, async (lines) => {
        const tell = (news: JobNews) => lines.writeln(JSON.stringify(news));
        const answering = call.lab.answer(job, call.context.req.raw.signal, (progress) => tell({ progress }));
        await tell(await answering.then((answer) => ({ answer }), newsOfFault));
      });
    },
  }),
  campaignRoute({
    at: 'POST /api/campaigns/:id/lab/saved',
    access: 'gm',
    summary: 'Save a lab question under a name or, with a null question, forget it',
    reply: 'All the `saved` questions.',
    body: z.strictObject({ name: z.string(), question: question.nullable() }),
    handle({ campaign, body }) {
      if (body.question) saveQuestion(campaign, body.name, body.question);
      else forgetQuestion(campaign, body.name);
      return { saved: savedQuestions(campaign) };
    },
  }),
];

function newsOfFault(fault: Error): JobNews {
  const { reason, place } = fault instanceof InputError ? fault : { reason: fault.message, place: [] };
  return { error: { message: fault.message, reason, place } };
}
