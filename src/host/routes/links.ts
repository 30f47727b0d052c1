import * as z from 'zod';
import { within } from '../../dice/index.ts';
import { withCreaturesFound } from '../../viewers/known-campaign.ts';
import type { Link, Sharing } from '../api-types.ts';
import { HttpError } from '../errors.ts';
import { newLinkSchema, type StoredLink, viewerOf } from '../keys.ts';
import { type CampaignCall, campaignRoute, route } from '../route.ts';

function linkView({ reach, live, campaign }: CampaignCall, link: StoredLink): Link {
  const { id, secret, opens } = link;
  const viewer = withCreaturesFound(viewerOf(link), campaign.source());
  const urls = reach.urlsFor(secret);
  return {
    ...opens,
    ...(viewer.role === 'player' && { creatures: viewer.creatures }),
    id,
    urls,
    devices: live.devicesOf(id),
  };
}

function sharing(call: CampaignCall): Sharing {
  return {
    shared: call.reach.isShared,
    reach: call.reach.view(),
    links: call.keys.linksTo(call.id).map((link) => linkView(call, link)),
  };
}

export const linkRoutes = [
  route({
    at: 'GET /api/me',
    access: 'everyone',
    summary: 'Learn whose key this is',
    reply: 'The `role`, and for a link its `name`, `campaign` and `creatures`.',
    async handle({ holder: { me }, campaigns }) {
      if (me.role !== 'player' || me.campaign === undefined) return me;
      const { role, name, campaign, creatures } = withCreaturesFound(me, (await campaigns.open(me.campaign)).source());
      return { role, name, campaign, creatures };
    },
  }),
  route({
    at: 'POST /api/key',
    access: 'gm',
    summary: "Trade a pass for the GM's lasting key",
    reply: 'The `key`.',
    handle: ({ keys }) => ({ key: keys.gmSecret }),
  }),
  route({
    at: 'PATCH /api/reach',
    access: 'gm',
    summary: 'Switch sharing on or off, on the local network or through a relay',
    reply: 'Whether the `localNetwork` is let in, any `publicUrl`, and any `relay` with its `url` and `state`.',
    body: z.strictObject({ localNetwork: z.boolean().optional(), relay: z.string().max(200).nullable().optional() }),
    async handle({ reach, body }) {
      await reach.change(body);
      return reach.view();
    },
  }),
  campaignRoute({
    at: 'GET /api/campaigns/:id/links',
    access: 'gm',
    summary: "List the campaign's links",
    reply:
      'Whether the server is `shared`, its `reach`, and the `links`, each with its `urls` and connected `devices`.',
    handle: sharing,
  }),
  campaignRoute({
    at: 'POST /api/campaigns/:id/links',
    access: 'gm',
    summary: 'Make a link for a player or a display',
    reply: 'The link, with its `id` and `urls`.',
    body: newLinkSchema,
    handle(call) {
      const { id, keys, body, known } = call;
      if (body.role === 'display') return linkView(call, keys.add(id, body));
      const names = within(['creatures'], () => body.creatures.map((name) => known.world.creature(name).name));
      const creatures = [...new Set(names)];
      const held = creatures.flatMap((name) => known.keyOfCreature(name) ?? []);
      return linkView(call, keys.add(id, { ...body, creatures }, held));
    },
  }),
  campaignRoute({
    at: 'DELETE /api/campaigns/:id/links/:link',
    access: 'gm',
    summary: 'Revoke a link, and disconnect its devices',
    reply: 'The links that are left.',
    handle(call) {
      const { id, keys, live, param } = call;
      const named = (link: StoredLink) => link.id === param('link');
      if (!keys.linksTo(id).some(named)) throw new HttpError('not-found', 'There is no such link.');
      keys.revoke(named);
      live.refresh(id);
      call.reach.dropRevoked();
      return sharing(call);
    },
  }),
];
