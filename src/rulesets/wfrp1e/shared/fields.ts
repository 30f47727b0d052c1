import { field } from '../../../engine/index.ts';
import { ADEPTS } from './adept.ts';

/** The caster of whichever rule set is being played. */
export const casterField = field.record('Caster', ADEPTS);

export const conductField = (shown: (input: never) => boolean = () => true) =>
  field.number('Conduct', {
    shown,
    default: 0,
    min: -100,
    max: 100,
    advanced: true,
    help: "The GM's bonus or penalty for how the priest has kept the faith.",
  });

export const QUESTIONS = {
  enhance: 'How many points a caster bids, in secret, against a victim who can bid back.',
  resist: 'How many points a spellcasting victim bids, in secret, to pass a Magic test.',
  keepUp: 'Whether a caster goes on paying for a spell while time passes outside a fight.',
  disorder: 'Which disorder comes of a failed Cl test at 6 Insanity Points.',
};
