import * as z from 'zod';
import { Campaign } from '../../campaign/campaign.ts';
import { MemoryStore } from '../../campaign/memory-store.ts';
import { sampleCampaign } from '../../campaign/scenes/run.ts';
import { setUpScene } from '../../campaign/scenes/setup.ts';
import type { CampaignData } from '../../campaign/store.ts';
import { InputError } from '../../dice/index.ts';
import { nameSchema } from '../../engine/parse.ts';
import { canConvert } from '../../formats/between/carrying.ts';
import { loadRuleSet, ruleSetIds } from '../../rulesets/index.ts';
import type { CampaignSummary } from '../api-types.ts';
import { ARCHIVED, ORIGIN, type Origin } from '../campaign-marks.ts';
import { summaryOf } from '../campaigns.ts';
import { HttpError } from '../errors.ts';
import { campaignRoute, route, type Services } from '../route.ts';

const title = nameSchema.optional();

export function rename(campaign: Campaign, to: string | undefined): void {
  if (to === undefined || to === campaign.title) return;
  const result = campaign.send({ type: 'act', action: 'rename-campaign', input: { title: to } });
  if (result.status !== 'done') throw new InputError(result.headline, ['title']);
}

export const originNow = (of: string, how: Origin['how']): Origin => ({ how, of, at: new Date().toISOString() });

export function madeFrom(of: string, how: Origin['how'], data: CampaignData): CampaignData {
  return { ...data, slots: { ...data.slots, [ORIGIN]: originNow(of, how) } };
}

export async function addCampaign(
  { campaigns, keys }: Services,
  data: CampaignData,
  newTitle?: string,
): Promise<CampaignSummary> {
  const draft = await Campaign.open(new MemoryStore(data));
  rename(draft, newTitle);
  // A deleted campaign may have had this name.
  const revokeOldLinks = (name: string) => keys.revoke(({ campaign }) => campaign === name);
  const id = campaigns.add(draft.title, newTitle === undefined ? data : draft.store.dump(), revokeOldLinks);
  return { ...summaryOf(id, draft), archived: false };
}

export const campaignRoutes = [
  route({
    at: 'GET /api/rulesets',
    access: 'gm',
    summary: 'List the rule sets',
    reply: '`rulesets`: each with its `id`, `name`, `summary`, `hasSample`, and the ids that it `convertsTo`.',
    async handle() {
      const all = await Promise.all(ruleSetIds().map(loadRuleSet));
      const rulesets = all.map((ruleSet) => {
        const { id, name, summary, sample } = ruleSet;
        const convertsTo = all.flatMap((other) => (canConvert(ruleSet, other) ? other.id : []));
        return { id, name, summary, hasSample: !!sample, convertsTo };
      });
      return { rulesets };
    },
  }),
  route({
    at: 'GET /api/campaigns',
    access: 'gm',
    summary: 'List the campaigns',
    reply:
      '`campaigns`, the one played last first; those `deleted` lately; `unreadable` files, with why; the `folder`.',
    handle: ({ campaigns }) => campaigns.list(),
  }),
  route({
    at: 'GET /api/upgrades',
    access: 'gm',
    summary: 'List the long campaigns that are being upgraded from an older format',
    reply: '`files`: their names.',
    handle: ({ longWork }) => ({ files: longWork?.upgrading() ?? [] }),
  }),
  route({
    at: 'POST /api/campaigns',
    access: 'gm',
    summary: 'Start a campaign, blank or from the sample',
    reply: 'Its summary, with its `id`.',
    body: z.strictObject({ ruleset: z.string(), title, sample: z.boolean().optional() }),
    async handle({ body, ...services }) {
      const ruleSet = await loadRuleSet(body.ruleset);
      if (body.sample) return addCampaign(services, sampleCampaign(ruleSet), body.title);
      return addCampaign(services, setUpScene(ruleSet, { ruleset: ruleSet.id, title: body.title }).start);
    },
  }),
  campaignRoute({
    at: 'PATCH /api/campaigns/:id',
    access: 'gm',
    summary: 'Rename a campaign, archive it or bring it back',
    reply: 'Its summary.',
    body: z.strictObject({
      title,
      was: z.string().optional().describe('The title that you saw. If it is now another, nothing is changed.'),
      archived: z.boolean().optional(),
    }),
    handle({ id, campaign, body, live }) {
      campaign.store.transaction(() => {
        if (body.was !== undefined && ![body.was, body.title].includes(campaign.title))
          throw new HttpError('conflict', `It has been renamed to "${campaign.title}" meanwhile.`);
        rename(campaign, body.title);
        if (body.archived !== undefined) campaign.store.setSlot(ARCHIVED, body.archived || undefined);
      });
      live.refresh(id);
      return summaryOf(id, campaign);
    },
  }),
  campaignRoute({
    at: 'DELETE /api/campaigns/:id',
    access: 'gm',
    summary: 'Delete a campaign, which can be brought back for 30 days',
    reply: 'The list of campaigns.',
    async handle({ id, campaigns, live }) {
      await campaigns.delete(id);
      live.refresh(id);
      return campaigns.list();
    },
  }),
  route({
    at: 'POST /api/campaigns/:id/undelete',
    access: 'gm',
    summary: 'Bring back a deleted campaign, with its links',
    reply: 'Its summary.',
    handle: async ({ campaigns, param }) => summaryOf(param('id'), await campaigns.bringBack(param('id'))),
  }),
];
