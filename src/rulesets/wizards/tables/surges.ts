import * as z from 'zod';
import { checkedSteps } from '../../../effects/index.ts';
import { bandFields, defineTable, diceSchema, nameSchema, textSchema } from '../../../engine/index.ts';
import { modifiersSchema, VOCABULARY } from '../vocabulary.ts';

const surgeSchema = z.strictObject({
  ...bandFields,
  name: nameSchema,
  text: textSchema.default(''),
  spoilsSpell: z.boolean().default(false),
  damage: diceSchema.optional().describe('Dealt to the caster.'),
  powerLost: diceSchema.optional(),
  refundsCost: z.boolean().default(false),
  forgetsSpell: z.boolean().default(false).describe('The spell leaves memory, and is still understood.'),
  rounds: z.int().min(1).max(1_000_000).optional().describe('How long it stays on the caster. A minute is 10.'),
  modifiers: modifiersSchema.optional(),
  steps: checkedSteps(VOCABULARY).optional().describe('What else befalls the caster.').meta({ editor: 'steps' }),
});

export type Surge = z.output<typeof surgeSchema>;

export const SURGES = defineTable({
  id: 'surges',
  title: 'Wild surges',
  summary: "What a surge does when it breaks loose, on d20 + the spell's level. A house rule switches it on.",
  rule: 'wizards.surge',
  standIn: true,
  row: surgeSchema,
  rows: [
    { upTo: 2, name: 'Windfall', text: 'The surge pays for the spell itself.', refundsCost: true },
    { upTo: 5, name: 'Guttering', text: 'Every flame in sight leans towards the caster and goes out.' },
    { upTo: 8, name: 'Echo', text: 'All that the caster says is heard twice.', rounds: 100 },
    {
      upTo: 11,
      name: 'Corposant',
      text: 'Pale fire outlines the caster and makes an easy mark.',
      rounds: 10,
      modifiers: { rangedDefence: -2 },
    },
    {
      upTo: 13,
      name: 'Numb fingers',
      text: 'The cold of the spell stays in the hands.',
      rounds: 10,
      modifiers: { spellAttack: -2 },
    },
    { upTo: 15, name: 'Leak', text: 'Power runs on after the spell has had its fill.', powerLost: 'd4' },
    { upTo: 17, name: 'Fizzle', text: 'The spell comes apart in a smell of hot tin.', spoilsSpell: true },
    { upTo: 19, name: 'Scorch', text: 'Some of the spell leaves by way of the skin.', damage: 'd6' },
    {
      upTo: 21,
      name: 'Open door',
      text: 'The way that the power came by will not shut.',
      rounds: 600,
      modifiers: { saves: -2, surgeControl: -2 },
    },
    { upTo: 23, name: 'Blank', text: 'The spell goes off and takes its own words with it.', forgetsSpell: true },
    { upTo: 26, name: 'Recoil', text: 'The spell turns round in the hand.', spoilsSpell: true, damage: '2d6' },
    {
      name: 'Burnout',
      text: 'Everything goes at once, and none of it where it was sent.',
      spoilsSpell: true,
      damage: '3d6',
      powerLost: '2d6',
      forgetsSpell: true,
    },
  ],
});
