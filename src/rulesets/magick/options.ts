import { defineOption, field } from '../../engine/index.ts';

function switchFor(id: string, rule: string, title: string, summary: string) {
  return defineOption({ id, title, summary, rule, default: false, field: field.toggle(title) });
}

export const ALT_LEARNING = switchFor(
  'altLearning',
  'magick.alt-learning',
  'Alternate learning',
  'Skills and spells can be learnt only up to the power level.',
);

export const ALT_CASTING = switchFor(
  'altCasting',
  'magick.alt-casting',
  'Alternate casting',
  'Every spell takes a WP test and no ingredient. Extra drain buys a better chance.',
);

export const ALT_LEVELS = switchFor(
  'altLevels',
  'magick.alt-levels',
  'Alternate levels',
  'Careers keep their old levels. Only drain and the racial and religious modifiers are new.',
);

export const STRICT_RACIAL_MINIMUM = switchFor(
  'strictRacialMinimum',
  'magick.eligibility',
  'Strict racial minimum',
  'A halfling wizard needs WP 50 and a dwarf 60, as their modifiers imply, in place of 40 and 50.',
);
