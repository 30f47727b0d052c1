import * as z from 'zod';
import { checkSteps, stepWords } from '../../viewers/spell-writing.ts';
import type { StepsToCheck, TrialRequest } from '../api-types.ts';
import { readAside, rulesOf } from '../readings.ts';
import { campaignRoute } from '../route.ts';
import { anyFields } from './schemas.ts';

const someone = (help: string) => z.string().max(200).optional().describe(help);

const stepsSchema = z.strictObject({
  steps: z.array(z.unknown()),
  duration: z
    .union([z.string().max(200), z.number()])
    .optional()
    .describe("The spell's own, for the summary."),
}) satisfies z.ZodType<StepsToCheck>;

const trialSchema = z.strictObject({
  spell: anyFields.describe('A whole spell, as `add-spell` takes it.'),
  caster: someone('Someone who knows it, or one of the party, if left out.'),
  target: someone('A foe or the caster, whichever suits the spell, if left out.'),
  odds: z.boolean().optional().describe('When false, it stops at the steps.'),
}) satisfies z.ZodType<TrialRequest>;

export const spellWritingRoutes = [
  campaignRoute({
    at: 'GET /api/campaigns/:id/steps',
    access: 'gm',
    summary: 'Get the words that steps may use',
    reply: 'The `vocabulary` of tests, stats and conditions, the `bestiary`, and the `shortFields` of a spell.',
    handle: ({ known }) => stepWords(known, rulesOf(known)),
  }),
  campaignRoute({
    at: 'POST /api/campaigns/:id/steps/check',
    access: 'gm',
    summary: 'Check a list of steps, changing nothing',
    reply: '`faults`, each with its `place` and `reason`, or else the one-line `summary`.',
    body: stepsSchema,
    handle: ({ known, body }) => checkSteps(rulesOf(known), body),
  }),
  campaignRoute({
    at: 'POST /api/campaigns/:id/steps/trial',
    access: 'gm',
    summary: 'Get the odds of a spell that has not been saved',
    reply: '`faults`, or all its `steps` with the `caster`, `target`, `chances` and `measures`, or an `obstacle`.',
    body: trialSchema,
    handle: (call) => readAside(call, 'trial', call.body),
  }),
];
