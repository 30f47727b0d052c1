import { forHandingOut } from '../../viewers/handouts.ts';
import { departed } from '../../viewers/log.ts';
import { houseRules, recordLists, ruleReference, spellLibrary } from '../../viewers/reference.ts';
import { campaignRoute } from '../route.ts';
import { seenBySchema, stagedSchema } from './schemas.ts';

export const referenceRoutes = [
  campaignRoute({
    at: 'GET /api/campaigns/:id/rules',
    access: 'everyone',
    summary: 'Read the rule reference',
    reply: '`rules`: each with its `id`, `title`, `summary` and perhaps a `ruling`.',
    handle: ({ known }) => ({ rules: ruleReference(known) }),
  }),
  campaignRoute({
    at: 'GET /api/campaigns/:id/spells',
    access: 'players',
    summary: 'Read the spell library',
    reply: '`spells`: each with its `name`, `group`, `brief` and `facts`, and for the GM its `record`.',
    query: seenBySchema,
    handle: ({ known, query: { seenBy } }) => ({ spells: spellLibrary(seenBy ? forHandingOut(known, seenBy) : known) }),
  }),
  campaignRoute({
    at: 'GET /api/campaigns/:id/house-rules',
    access: 'players',
    summary: 'Read the options and tables in force',
    reply: '`options` and `tables`, each saying whether it has been `changed`.',
    handle: ({ known }) => houseRules(known),
  }),
  campaignRoute({
    at: 'GET /api/campaigns/:id/records',
    access: 'gm',
    summary: 'Read the stored casters, figures and other records',
    reply:
      '`kinds`: each with its `schema` and `records`. `departed`: the names of casters and figures who were removed.',
    query: stagedSchema,
    handle: ({ known }) => ({
      kinds: recordLists(known),
      departed: [...new Set(departed(known).map(({ name }) => name))],
    }),
  }),
];
