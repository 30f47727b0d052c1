import { TAKES_HOLD } from '../../../effects/index.ts';
import { counted, defineAction, onTargets, person, phrase, spellName, successEvent } from '../../../engine/index.ts';
import { MANEUVER_EVENT } from '../maneuver.ts';
import { TALLIED_IN } from '../steps/rules.ts';
import { PREPARATION_ROUNDS } from '../tables/preparation.ts';
import { CAST_FIELDS, sourceChoices } from './fields.ts';
import { planCast } from './plan.ts';
import { CASTING_ROLL, type CastOutcome, resolveCast } from './resolve.ts';

export const cast = defineAction({
  id: 'cast',
  title: 'Cast a spell',
  summary: 'Draws power and forms a pattern: automatically if it is easy enough, or else by a maneuver.',
  group: 'casting',
  fields: CAST_FIELDS,
  mainRoll: CASTING_ROLL,
  plan: planCast,
  resolve: resolveCast,
  events: {
    success: successEvent('The spell is cast'),
    spellFailure: {
      label: 'Roll on the failure table',
      tone: 'bad',
      happens: (outcome: CastOutcome) => outcome.spellFailure,
    },
    maneuver: MANEUVER_EVENT,
    takesHold: TAKES_HOLD,
  },
  remembers: ['source', 'art', 'using', 'element', 'craft', 'variation', 'preparation'],
  isMishap: ({ spellFailure, maneuver }: CastOutcome) => spellFailure || maneuver === 'unusualEvent',
  talliedIn: TALLIED_IN,
  choosers: [
    {
      title: 'Rounds of preparation',
      field: 'preparation',
      choosing: (rounds) => (rounds === 0 ? 'Casting at once' : `Preparing for ${counted(Number(rounds), 'round')}`),
      risk: 'spellFailure',
      values: ({ spell }) => (spell.instantaneous || spell.art === 'conjuration' ? [] : PREPARATION_ROUNDS),
    },
    {
      title: 'Source of power',
      field: 'source',
      choosing: (_, source) => `Drawing ${source} power`,
      risk: 'spellFailure',
      values: sourceChoices,
    },
  ],
  headline: ({ caster, spell, targets }, { success }) =>
    phrase`${person(caster)} ${success ? 'casts' : 'fails to cast'} ${spellName(spell)}${onTargets(caster, targets)}`,
});
