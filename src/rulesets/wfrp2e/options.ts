import { defineOption, field } from '../../engine/index.ts';

export const WORST_SET_ONLY = defineOption({
  id: 'worstSetOnly',
  title: 'Worst set only',
  summary: 'A Casting Roll with several matching sets brings one curse, for the largest.',
  rule: 'wfrp2e.base.curse',
  default: false,
  field: field.toggle('Worst set only'),
});

export const SPELL_FURY = defineOption({
  id: 'spellFury',
  title: "Ulric's Fury for spells",
  summary: 'A 10 on a damage die, confirmed by a Will Power test, adds another die, and so does each further 10.',
  rule: 'wfrp2e.base.damage',
  default: true,
  field: field.toggle("Ulric's Fury for spells", { default: true }),
});

export const SQUARE_FOOTPRINT = defineOption({
  id: 'squareFootprint',
  title: 'Square footprints',
  summary: 'A template must cover the whole of the squares that a figure stands on, and not just a disc within them.',
  rule: 'wfrp2e.coverage',
  default: false,
  field: field.toggle('Square footprints'),
});

export const NATURAL_HEALING = defineOption({
  id: 'naturalHealing',
  title: 'Wounds heal with time',
  summary: 'A Wound a day for the lightly wounded, and one a week with 3 or fewer left.',
  rule: 'wfrp2e.base.healing',
  default: true,
  field: field.toggle('Wounds heal with time', { default: true }),
});
