import { switchFor } from '../wfrp1e/shared/options.ts';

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

export const RISE_TOLL = switchFor(
  'riseToll',
  'magick.rank',
  'Rising takes its toll',
  'A rise brings a dark or evil magician the Insanity Points and disabilities of an old level.',
  true,
);

export const MILD_NO_INGREDIENTS = switchFor(
  'mildNoIngredients',
  'magick.ingredients',
  'No ingredients tests plain WP',
  'The −10 comes off the WP + 10 of similar ingredients, in place of coming off WP.',
);

export const ARMOUR_DRAINS = switchFor(
  'armourDrains',
  'magick.armour',
  'Armour adds drain',
  'Each armour point adds 2 to the drain of a spell. Armour bars meditation either way.',
  true,
);
