import { defineOption, type Field, field, type Option } from '../../engine/index.ts';

/** Every option here fills a gap in the text, so each default is marked as ours. */
function ours<T>(field: Field<T>, about: Omit<Option<T>, 'field' | 'title' | 'standIn'>): Option<T> {
  return defineOption({ ...about, title: field.label, field, standIn: true });
}

export const FLAT_SPEC_COST = ours(field.toggle('Flat price for specialisations'), {
  id: 'flatSpecCost',
  summary: 'Every level costs 2 hero points, so that three levels cost 6 in all.',
  rule: 'wizards.spec-cost',
  default: false,
});

export const ONE_LEVEL_IN_ALL = ours(field.toggle('One new level in all for each adventure'), {
  id: 'oneLevelInAll',
  summary: 'An unpractised level in any category holds back every other, and not only its own.',
  rule: 'wizards.spec-pace',
  default: false,
});

export const REST_HOURS = ours(field.number('Hours of rest that refill power points', { max: 1000 }), {
  id: 'restHours',
  summary: 'This long a rest without a break refills them. With 0, only the GM does.',
  rule: 'wizards.pp',
  default: 8,
});

export const ROUND_SECONDS = ours(field.number('Seconds in a round', { min: 1, max: 60 }), {
  id: 'roundSeconds',
  summary: 'How far the clock moves each round of a fight.',
  rule: 'wizards.cast',
  default: 6,
});

export const COST_PER_LEVEL = ours(field.number('Power points for each spell level', { max: 100 }), {
  id: 'costPerLevel',
  summary: 'The price of a spell that has no cost of its own.',
  rule: 'wizards.cast',
  default: 1,
});

export const STANDARD_RANGE = ours(field.number('Standard range in feet', { min: 1, max: 10_000 }), {
  id: 'standardRange',
  summary: 'What STD stands for in a range. Cantrips reach half of it.',
  rule: 'wizards.cantrips',
  default: 60,
});

export const ATTACK_BONUS = ours<'specialisation' | 'arcane-knowledge' | 'intelligence'>(
  field.choice('Spell attack bonus', ['specialisation', 'arcane-knowledge', 'intelligence']),
  {
    id: 'attackBonus',
    summary: 'What a mage adds to a spell attack.',
    rule: 'wizards.cantrip-attack',
    default: 'specialisation',
  },
);

export const SAVE_DC_BASE = ours(field.number('Base DC of a save', { max: 100 }), {
  id: 'saveDcBase',
  summary: "A save against a spell must meet this plus the caster's specialisation.",
  rule: 'wizards.cantrip-table',
  default: 10,
});

export const SAVE_USES_BEST_SPEC = ours(field.toggle('Save with the best specialisation'), {
  id: 'saveUsesBestSpec',
  summary: 'A wizard adds their highest specialisation to saves against magic of every category.',
  rule: 'wizards.save',
  default: false,
});

export const LEARN_WITH_AK = ours(field.toggle('Learn with Arcane Knowledge'), {
  id: 'learnWithAK',
  summary: 'A learning roll adds Arcane Knowledge in place of the specialisation.',
  rule: 'wizards.learn',
  default: false,
});

export const LESSER_TEACHER = ours(field.number('DC added by a lesser teacher', { max: 20 }), {
  id: 'lesserTeacherPenalty',
  summary: "For a teacher whose specialisation is not above the spell's level.",
  rule: 'wizards.teacher',
  default: 2,
});

export const HERO_POINT_BONUS = ours(field.number('Bonus for each hero point', { min: 1, max: 20 }), {
  id: 'heroPointBonus',
  summary: 'What one hero point adds to a learning roll.',
  rule: 'wizards.learn-hero',
  default: 1,
});

export const RELEARN_NEEDS_BOOK = ours(field.toggle('Relearning needs a book'), {
  id: 'relearnNeedsBook',
  summary: 'A spell comes back to memory only from a book that the mage has with them.',
  rule: 'wizards.relearn',
  default: false,
});

export const FOCUS_CAPACITY = ours(field.number('Focus capacity, in % of maximum power points', { max: 10_000 }), {
  id: 'focusCapacity',
  summary: 'The most that the spells in a focus may cost together.',
  rule: 'wizards.staff-limits',
  default: 100,
});

export const ADDING_TAKES_TIME = ours(field.toggle('Adding a spell to a focus takes an hour a point'), {
  id: 'addingTakesTime',
  summary: 'Without it, a download is absorbed at once, and only filling a cleared focus takes hours.',
  rule: 'wizards.download',
  default: true,
});

export const KEEPING_TAKES_ACTION = ours(field.toggle('Keeping up a stored spell takes the action'), {
  id: 'keepingTakesAction',
  summary: 'A spell kept up from the focus is used anew each round, so in a fight it takes each action.',
  rule: 'wizards.staff-cast',
  default: true,
});

export const SURGE_TRIGGER = ours(
  field.choice('When magic surges', [
    { value: 'when-called', label: 'When the GM calls for it' },
    { value: 'highest-level', label: "On a spell as high as the caster's specialisation" },
    { value: 'every-spell', label: 'On every spell' },
  ]),
  {
    id: 'surgeTrigger',
    summary: 'Which casts call for a roll to control a surge. Cantrips and stored spells surge only when called.',
    rule: 'wizards.surge',
    default: 'when-called',
  },
);

export const SURGE_DC_BASE = ours(field.number('Base DC to control a surge', { max: 100 }), {
  id: 'surgeDcBase',
  summary: "The roll to control a surge must meet this plus the spell's level.",
  rule: 'wizards.surge',
  default: 10,
});

export const SURGE_TABLE = ours(field.toggle('Roll on the surge table'), {
  id: 'surgeTable',
  summary: 'A surge that breaks loose rolls on the surge table. Without it, the GM says what happens.',
  rule: 'wizards.surge',
  default: false,
});

export const OPTIONS: readonly Option[] = [
  FLAT_SPEC_COST,
  ONE_LEVEL_IN_ALL,
  REST_HOURS,
  ROUND_SECONDS,
  COST_PER_LEVEL,
  STANDARD_RANGE,
  ATTACK_BONUS,
  SAVE_DC_BASE,
  SAVE_USES_BEST_SPEC,
  LEARN_WITH_AK,
  LESSER_TEACHER,
  HERO_POINT_BONUS,
  RELEARN_NEEDS_BOOK,
  FOCUS_CAPACITY,
  ADDING_TAKES_TIME,
  KEEPING_TAKES_ACTION,
  SURGE_TRIGGER,
  SURGE_DC_BASE,
  SURGE_TABLE,
];
