import { HttpError } from '../errors.ts';
import { route } from '../route.ts';

// These do not open the campaign, since a damaged one needs them most.
export const backupRoutes = [
  route({
    at: 'GET /api/campaigns/:id/backups',
    access: 'gm',
    summary: "List a campaign's backups",
    reply: '`backups`, the newest first, each with its `name`, `takenAt`, any `reason` and its `last` entry.',
    handle: ({ longWork, param }) => ({ backups: longWork?.backups(param('id')) ?? [] }),
  }),
  route({
    at: 'POST /api/campaigns/:id/backups/:name/restore',
    access: 'gm',
    summary: "Put a backup in the campaign's place. What stood there becomes a backup",
    reply: 'The `backups` as they now stand.',
    async handle({ longWork, campaigns, live, param }) {
      const id = param('id');
      if (!longWork) throw new HttpError('not-found', 'No backups are kept here.');
      await campaigns.whileSetAside(id, () => longWork.restore(id, param('name')));
      live.refresh(id);
      return { backups: longWork.backups(id) };
    },
  }),
];
