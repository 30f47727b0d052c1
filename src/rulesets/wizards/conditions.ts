import type { Condition } from '../../effects/index.ts';

const rule = 'wizards.conditions';

/** The trait of someone whom no spell can reach from outside, and whose own spells stay in. */
export const SEALED_IN = 'sealed-in';

/** The text names none, so these are ours. */
export const CONDITIONS: Readonly<Record<string, Condition>> = {
  asleep: {
    label: 'Asleep',
    rule,
    summary: 'Does nothing until woken or hurt.',
    forbids: ['acting'],
    endsOn: ['wounded'],
  },
  calmed: {
    label: 'Calmed',
    rule,
    summary: 'Makes no attack until hurt.',
    immune: ['mindless'],
    endsOn: ['wounded'],
  },
  charmed: {
    label: 'Charmed',
    rule,
    summary: 'Takes the caster for a friend until hurt.',
    immune: ['mindless'],
    endsOn: ['wounded'],
  },
  petrified: { label: 'Petrified', rule, summary: 'Is a statue, and does nothing.', forbids: ['acting'] },
  silenced: { label: 'Silenced', rule, summary: 'Cannot speak or cast.', forbids: ['casting'] },
  stunned: { label: 'Stunned', rule, summary: 'Takes no action or manoeuvre.', forbids: ['acting'] },
  trapped: { label: 'Trapped', rule, summary: 'Cannot leave the spot.', forbids: ['moving'] },
};
