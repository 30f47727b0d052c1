import type { Rule } from '../../../../engine/index.ts';

export const LEARNING_RULES = {
  'wfrp1e.start-spells': {
    title: 'Starting spells',
    summary: "A Wizard's Apprentice starts with two Petty spells in a first career, and with one otherwise.",
    ruling: 'Any that the player does not choose are rolled for.',
  },
  'wfrp1e.learn': {
    title: 'Learning a spell',
    summary:
      'A magician needs a source, the level and type to cast the spell, the experience and a passed Int test. ' +
      'Only success spends the experience.',
    ruling: 'A book serves as well as a teacher.',
  },
  'wfrp1e.learn-ep': {
    title: 'The price of a spell',
    summary: 'Petty spells cost 50 EP, and others 200 a level. The price doubles during a career without magic.',
    ruling: 'Priestly careers are magical, and priests who leave them pay double too.',
  },
  'wfrp1e.learn-test': {
    title: 'The Int test',
    summary: 'Int is doubled for Petty Magic and plain for level 1, with −10 for each level above that.',
    ruling: '96 to 00 fails at every level.',
  },
  'wfrp1e.learn-retry': {
    title: 'Trying again',
    summary: 'A spell that was not understood can be tried again from a new source, or with a higher Int.',
    ruling:
      'Each failed source is remembered with the Int of the time. An advance or any other lasting rise opens it ' +
      'again.',
  },
  'wfrp1e.tuition': {
    title: 'Tuition',
    summary:
      'Teachers ask about 500 Gold Crowns a level, 100 for Petty Magic, or a service or a swap. Most teach only ' +
      'their own race and alignment.',
    ruling: 'The GM sets the price. It is paid whatever the result, and goes to a teacher whose sheet tracks gold.',
  },
  'wfrp1e.grimoire': {
    title: 'Grimoires',
    summary: 'Learning from a book takes the arcane language that it is written in.',
    ruling: "That is taken to be the language of the spell's type, for scrolls too.",
  },
  'wfrp1e.gifts': {
    title: 'Granted spells',
    summary: 'Artifacts, deities and Blessings can lend a spell: for good, while something is held, or for one use.',
    ruling:
      'The GM sets the terms. By default a deity gives one use to anyone but a priest, and a Blessing is free to ' +
      'cast. A gift needs no level or ingredient, and is outside the limit on spells.',
  },
  'wfrp1e.pray': {
    title: 'Praying for a spell',
    summary:
      "A priest pays the same experience, on success only, and tests WP with the modifiers of a magician's Int " +
      'test.',
    ruling: "The printed ×0 for level 1 is read as no modifier. The GM's modifier for conduct is added last.",
  },
  'wfrp1e.pray-retry': {
    title: 'Praying again',
    summary: 'After a failed prayer, a priest must advance WP or earn the price of the spell anew.',
    ruling: 'Experience awarded since the failure counts, even if it has been spent.',
  },
  'wfrp1e.spell-cap': {
    title: 'The limit on spells',
    summary: 'Petty Magic aside, a magician knows at most Int ÷ 10 × level spells. A priest uses WP.',
    ruling:
      'The fraction is dropped last, unless roundCapFirst is on. The level is the highest held, and the two ' +
      'limits are kept apart.',
  },
  'wfrp1e.forget': {
    title: 'Forgetting',
    summary:
      'When Int (for a priest, WP) falls, spells over the new limit are lost at random, and do not return with ' +
      'it.',
    ruling: 'Priests lose the whole excess, as magicians do. Petty spells are never lost.',
  },
  'wfrp1e.relearn': {
    title: 'Relearning',
    summary: 'A forgotten spell is learnt afresh, with +10 to the test.',
    ruling: 'The full price is paid again.',
  },
} satisfies Record<string, Rule>;
