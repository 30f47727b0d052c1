import * as z from 'zod';
import { checkedSteps } from '../../../effects/index.ts';
import { bandFields, defineTable, diceSchema, oneOf } from '../../../engine/index.ts';
import { bonusSchema } from '../records/shapes.ts';
import { VOCABULARY } from '../steps/vocabulary.ts';
import { severitySchema } from './attacks.ts';

const ROLLED_SPAN = /^(\d{0,2}d[1-9]\d{0,2}|\d{1,4}) (round|minute|hour|day|week|month)s?$/i;

const span = z.string().regex(ROLLED_SPAN, 'Write a span like "3 rounds" or "d10 weeks".');

const row = z.strictObject({
  ...bandFields,
  text: z.string().max(500),
  power: oneOf(['none', 'one', 'half', 'all', 'double'])
    .default('all')
    .describe("How much of the spell's cost is lost."),
  hits: diceSchema.optional(),
  stun: span.optional(),
  out: span.optional().describe('How long the caster is unconscious or unable to act.'),
  outPercent: z.int().min(1).max(99).optional().describe('The chance of that, if it is not certain.'),
  ban: span.optional().describe('How long no spell can be cast.'),
  penalty: z.strictObject({ value: bonusSchema, lasts: span }).optional(),
  lasting: z.string().max(100).optional().describe('An affliction that stays until it is cured.'),
  diesAfter: span.optional().describe('How long after coming round the caster dies, unless cured.'),
  losesSpell: z.boolean().optional(),
  dead: z.boolean().optional(),
  critical: severitySchema.optional().describe('The severity of a critical that the caster suffers.'),
  criticalKind: z.string().max(100).optional().describe("Its kind in the critical table. The spell's, if left out."),
  criticals: diceSchema.optional().describe('How many of them, if more than one.'),
  strays: oneOf(['another', 'caster']).optional().describe('Whom the spell strikes instead of its target.'),
  steps: checkedSteps(VOCABULARY)
    .optional()
    .describe('Anything else that befalls the caster.')
    .meta({ editor: 'steps' }),
});

export type Failure = z.output<typeof row>;

const TOPS = [20, 30, 40, 60, 75, 90, 95, 100, 125, 150, 175, 185, 191, 195, 200, 250, 300];

function column(id: string, name: string, summary: string, results: readonly z.input<typeof row>[]) {
  const rows = results.map((result, index) => ({ upTo: TOPS[index], ...result }));
  return defineTable({ id, title: `Spell failure: ${name}`, summary, rule: 'whent.base.failure', row, rows });
}

export const ELEMENTAL_FAILURE = column('elementalFailure', 'elemental', 'For bolts and balls.', [
  { text: 'The pattern slips, and must be begun again.', power: 'none' },
  { text: 'The power sputters.', power: 'one', penalty: { value: -50, lasts: '1 round' } },
  { text: 'The element kicks back.', power: 'half', stun: '1 round' },
  { text: 'The power drains away.' },
  { text: 'The power drains away.' },
  { text: 'The element bursts in the hand.', hits: 5, stun: '3 rounds' },
  { text: 'A blast throws the caster back 3 feet.', hits: '2d10', stun: '6 rounds' },
  { text: 'The element turns inward.', hits: 20, critical: 'B' },
  { text: 'The spell strays to the right.', stun: '3 rounds', strays: 'another' },
  { text: 'The spell strikes the nearest target to the left.', hits: 5, stun: '1 round', strays: 'another' },
  { text: 'The spell fires backward.', hits: '5d10', critical: 'C' },
  { text: 'The power burns its channel.', ban: '1 week', penalty: { value: -50, lasts: '3 months' } },
  { text: 'The spell attacks its caster at point-blank range.', out: '1 week', ban: '2 weeks', strays: 'caster' },
  {
    text: 'The element deals d10 C criticals.',
    critical: 'C',
    criticals: 'd10',
    hits: '10d10',
    out: '5 weeks',
    diesAfter: '6 hours',
  },
  { text: 'The power tears through the spine.', lasting: 'Torso paralysed' },
  {
    text: 'The element deals d10 E criticals.',
    critical: 'E',
    criticals: 'd10',
    hits: '8d10',
    out: '3 weeks',
    ban: 'd10 weeks',
  },
  { text: 'The caster vanishes from the world for a while.', out: 'd10 rounds', ban: 'd10 months' },
  { text: 'The element consumes its caster.', dead: true },
]);

export const FORCE_FAILURE = column('forceFailure', 'force', 'For force spells and rituals.', [
  { text: 'The pattern slips.', power: 'one' },
  { text: 'The strain lingers.', power: 'none', penalty: { value: -10, lasts: '5 rounds' } },
  { text: 'The force kicks back.', power: 'half', stun: '1 round' },
  { text: 'The power drains away.' },
  { text: 'The power floods out.', power: 'double' },
  { text: 'The force rebounds.', stun: '8 rounds' },
  { text: 'The caster is knocked flat.', hits: 'd10', stun: '9 rounds' },
  { text: 'The force turns inward.', hits: '4d10', out: '12 hours' },
  { text: 'The spell strikes a random target to the right.', hits: 'd10', stun: '1 round', strays: 'another' },
  { text: 'The spell strikes a random target to the left.', hits: 'd10', stun: '1 round', strays: 'another' },
  { text: 'The spell strikes a random victim within 500 feet.', hits: 25, out: 'd10 hours', strays: 'another' },
  { text: 'The power burns its channel.', ban: '1 week', penalty: { value: -75, lasts: 'd10 months' } },
  { text: 'The force wracks its caster.', hits: 35, ban: 'd10 weeks', out: 'd10 days', outPercent: 40 },
  { text: 'The force crushes its caster.', hits: '10d10', out: '1 month', diesAfter: 'd10 hours' },
  { text: 'The power tears through the spine.', lasting: 'Paralysed below the waist' },
  { text: 'The force wracks body and mind.', hits: '8d10', out: 'd10 weeks', ban: 'd10 weeks' },
  { text: 'The gift goes dark.', ban: 'd10 months' },
  { text: 'The force destroys its caster.', dead: true },
]);

export const INFORMATIONAL_FAILURE = column('informationalFailure', 'informational', 'For spells that reveal.', [
  { text: 'The spell hangs back: it can be tried again next round.', power: 'none' },
  { text: 'Only a scrap comes, stale or false.' },
  { text: 'Half an answer comes, and it is false.' },
  { text: 'A true answer comes, to an unknown question.' },
  { text: 'A true answer comes, on a nearby matter.', stun: '1 round' },
  { text: 'What comes cannot be read.' },
  { text: 'An ill omen comes.', stun: '1 round' },
  { text: 'A falsehood comes, painfully.', hits: 'd10' },
  { text: 'What comes is garbled.', stun: '2 rounds' },
  { text: 'What comes is useless.', stun: '3 rounds' },
  { text: 'The senses are flooded.', hits: 3, stun: '5 rounds' },
  { text: 'The caster is knocked flat.', hits: 5, out: '5d10 minutes' },
  {
    text: 'The caster falls hard, for an impact critical.',
    critical: 'A',
    criticalKind: 'impact',
    hits: '2d10',
    out: '1 hour',
  },
  { text: 'The caster sees too much.', hits: '3d10', out: 'd10 hours', lasting: 'Paranoia' },
  { text: 'The inner eye is seared.', hits: '4d10', ban: '1 week', penalty: { value: -40, lasts: 'd10 days' } },
  { text: 'The mind shuts itself.', hits: 20, out: '9 hours', ban: '4 weeks' },
  { text: 'The pattern leaves a scar.', stun: 'd10 rounds', lasting: 'A tic that this spell worsens' },
  { text: 'The mind is lost in what it saw.', out: '3 months' },
]);

export const OTHER_FAILURE = column('otherFailure', 'other', 'For all other spells.', [
  { text: 'The spell hangs back: it can be tried again next round.', power: 'none' },
  { text: 'The pattern will not form.', power: 'none' },
  { text: 'The pattern will not form.', power: 'none' },
  { text: 'The pattern will not form.', power: 'none' },
  { text: 'The pattern slips.', power: 'one' },
  { text: 'The power kicks back.', power: 'half', stun: '2 rounds' },
  { text: 'The power kicks back.', power: 'half', stun: '1 round' },
  { text: 'The power turns inward.', hits: '2d10', stun: '2d10 rounds' },
  { text: 'The spell strays.', stun: '3 rounds', strays: 'another' },
  { text: 'The pattern collapses.', stun: '4 rounds' },
  { text: 'The pattern bursts.', hits: 'd10', stun: 'd10 rounds' },
  { text: 'The caster is knocked flat.', hits: '2d10', out: '1 hour' },
  {
    text: 'The caster falls hard, for an impact critical.',
    critical: 'A',
    criticalKind: 'impact',
    hits: 'd10',
    out: 'd10 hours',
  },
  { text: 'The power sears the nerves.', hits: '5d10', out: '12 hours', ban: 'd10 weeks', lasting: 'Nerve disorder' },
  { text: 'The power burns its channel.', hits: 20, ban: '2 weeks', penalty: { value: -50, lasts: 'd10 days' } },
  { text: 'The power wracks body and mind.', hits: '4d10', out: '2d10 hours', ban: 'd10 weeks' },
  { text: 'The pattern is burned out of memory.', stun: '2d10 rounds', losesSpell: true },
  { text: 'The mind goes dark.', out: 'd10 months' },
]);
