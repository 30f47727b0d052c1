import { streamSSE } from 'hono/streaming';
import { sheetOf } from '../../campaign/views/creatures.ts';
import { logPage } from '../../campaign/views/log.ts';
import { preview } from '../../campaign/views/preview.ts';
import { recap } from '../../campaign/views/recap.ts';
import { sendAs } from '../../campaign/views/send.ts';
import { tableView } from '../../campaign/views/table.ts';
import { Vantage } from '../../campaign/views/vantage.ts';
import { HttpError } from '../errors.ts';
import { campaignRoute } from '../route.ts';
import { commandSchema, logQuerySchema, previewSchema } from './schemas.ts';

export const playRoutes = [
  campaignRoute({
    at: 'GET /api/campaigns/:id/table',
    access: 'everyone',
    summary: 'See the table',
    reply: 'The `clock`, `creatures`, `waiting` actions, recent `log`, `actions` on offer and a `version`.',
    handle: ({ vantage }) => tableView(vantage),
  }),
  campaignRoute({
    at: 'GET /api/campaigns/:id/events',
    access: 'everyone',
    summary: 'Follow the table',
    reply: 'Server-sent events: `table` at once and on each change, `ping` every 15 seconds, and `revoked`.',
    replyType: 'text/event-stream',
    handle({ id, context, holder, live }) {
      live.checkRoomFor(holder);
      return streamSSE(context, (stream) => live.serve(id, holder, stream));
    },
  }),
  campaignRoute({
    at: 'GET /api/campaigns/:id/sheets/:name',
    access: 'players',
    summary: "Read a caster's or figure's sheet",
    reply: 'Its `meters`, `sections`, `effects`, `projects` and `stamp`, and for the GM its `record`.',
    handle({ vantage, param }) {
      const sheet = sheetOf(vantage, param('name'));
      if (!sheet) throw new HttpError('forbidden', 'You can open only your own sheets.');
      return sheet;
    },
  }),
  campaignRoute({
    at: 'POST /api/campaigns/:id/preview',
    access: 'players',
    summary: "Get an action's form, plan and odds, changing nothing",
    reply: 'The `form` for the input so far and, once it is complete, the `result`: costs, refusals and odds.',
    body: previewSchema,
    handle: ({ vantage, body }) => preview(vantage, body),
  }),
  campaignRoute({
    at: 'POST /api/campaigns/:id/commands',
    access: 'players',
    summary: 'Act, give dice or an answer, cancel, correct, undo or redo',
    reply:
      'A `status` of `done` (with `entry`), `needs` (with `waiting`) or `refused` (with `refusals`), and the `table`.',
    body: commandSchema,
    handle({ id, campaign, holder: { me }, body, live }) {
      const result = sendAs(campaign, me, body);
      live.refresh(id);
      return { ...result, table: tableView(new Vantage(campaign, me)) };
    },
  }),
  campaignRoute({
    at: 'GET /api/campaigns/:id/log',
    access: 'everyone',
    summary: 'Read, filter or search the log',
    reply: 'The newest `entries` that match, oldest first, and `older` if there may be more.',
    query: logQuerySchema,
    handle: ({ vantage, query }) => logPage(vantage, query),
  }),
  campaignRoute({
    at: 'GET /api/campaigns/:id/recap',
    access: 'everyone',
    summary: 'Get the story so far',
    reply: '`markdown`',
    query: logQuerySchema,
    handle: ({ vantage, query }) => ({ markdown: recap(vantage, query) }),
  }),
];
