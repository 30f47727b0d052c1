import { defineOption, field } from '../../engine/index.ts';

function toggle(id: string, title: string, rule: string, summary: string, on = false) {
  return defineOption({ id, title, rule, summary, default: on, field: field.toggle(title) });
}

export const SIMILAR_SKILLS = toggle(
  'similarSkills',
  'Similar arts',
  'whent.similar.pairs',
  'Taking up an art also places the arts that are like it, and makes later ones dearer.',
  true,
);

export const REDUCE_INITIAL_ART = toggle(
  'reduceInitialArt',
  'The first of similar arts loses its bonus too',
  'whent.similar.bonus',
  'The art that was chosen takes the lowered casting bonus, as well as those that come with it.',
);

export const ARCANE_COMPANION = toggle(
  'arcaneCompanion',
  'Arcane Companion',
  'whent.cast.realm',
  'Spells on Arcane power use the Arcane column for hands, voice, helmet, load and armour.',
);

export const ARCANE_PROGRESSION = toggle(
  'arcaneProgression',
  'Arcane progression',
  'whent.draw.skills',
  "Arcane Drawing uses a race's Arcane progression, where it has one, in place of its Essence progression.",
);

export const MEDITATION_CEILING = toggle(
  'meditationCeiling',
  'Meditation limits Drawing ranks',
  'whent.draw.mundane',
  'Mundane and Arcane Drawing cannot be bought, or counted, past Meditation. Otherwise it only caps the casting level.',
);

export const SONG_THRESHOLD = defineOption({
  id: 'songThreshold',
  title: 'Highest simple song',
  rule: 'whent.limit.spell-songs',
  summary: 'Songs above this level need both Singing and Play Instrument, or twice as much of one.',
  default: 10,
  field: field.number('Level', { max: 200 }),
});

export const MEMORY_MAX_PER_ART = toggle(
  'memoryMaxPerArt',
  'Memory limits each art',
  'whent.memory.known',
  'The Memory stat limits the patterns held in each art, not their total.',
);

export const FETISH_BY_ART = toggle(
  'fetishByArt',
  'Fetishes go by art',
  'whent.fetish',
  'Every mundane art needs a fetish, whatever power fuels it. Otherwise only Mundane power does.',
);

export const PROFESSION_DRIFT = toggle(
  'professionDrift',
  'Drift between professions',
  'whent.drift.type',
  'At each new level, profession, caster type and the order of slots follow what the caster has really studied.',
);

export const DRIFT_COUNTS_SPELLS = toggle(
  'driftCountsSpells',
  'Drift counts patterns',
  'whent.drift.type',
  'The test for Pure or Hybrid adds the patterns learned in each art to its ranks.',
);

export const RITUAL_PENALTY_PER_SKILL = toggle(
  'ritualPenaltyPerSkill',
  'Every skill in a ritual costs 10',
  'whent.ritual.combined',
  'A combined ritual takes −10 for each skill, the first one too.',
);

export const RITUAL_COSTS_PP = toggle(
  'ritualCostsPP',
  'Rituals cost power points',
  'whent.base.ritual',
  "A ritual takes its level from the ritualist's own power points.",
);

export const CORRUPTION = toggle(
  'corruption',
  'Corruption',
  'whent.base.corruption',
  'A bad spell failure gives corruption points.',
  true,
);

export const UNMODIFIED_ROLLS = toggle(
  'unmodifiedRolls',
  'Unmodified 66 and 100',
  'whent.base.open-ended',
  'A first die of 66 or 100 on a maneuver has a result of its own.',
  true,
);

export const SCSM_BONUS = defineOption({
  id: 'scsmBonus',
  title: 'Bonus to every casting maneuver',
  rule: 'whent.base.scsm',
  summary: 'Whent takes away the +50 of the base game. Give some or all of it back here.',
  default: 0,
  field: field.number('Bonus', { min: -500, max: 500 }),
});

export const DIFFICULT_PLANE_PENALTY = defineOption({
  id: 'difficultPlanePenalty',
  title: 'Penalty for Light, Dark and para-elements',
  rule: 'whent.elements.modifiers',
  summary: 'The rules leave the size of this penalty to the GM.',
  standIn: true,
  default: 10,
  field: field.number('Penalty', { max: 500 }),
});

export const SPECIALIST_BONUS = defineOption({
  id: 'specialistBonus',
  title: "Bonus in an elementalist's own plane",
  rule: 'whent.elements.modifiers',
  summary: 'The rules leave the size of this bonus to the GM.',
  standIn: true,
  default: 10,
  field: field.number('Bonus', { max: 500 }),
});

export const RITUAL_MINUTES = defineOption({
  id: 'ritualMinutes',
  title: 'Minutes a level for a ritual',
  rule: 'whent.base.ritual',
  summary: "It stands in for the Essence Companion's chart.",
  standIn: true,
  default: 10,
  field: field.number('Minutes', { min: 1, max: 10_000 }),
});

export const RECALL_MINUTES = defineOption({
  id: 'recallMinutes',
  title: 'Minutes for which a recall lasts',
  rule: 'whent.memory.recall',
  summary: 'With 0, a recalled pattern stays ready until it is cast or another is recalled.',
  default: 10,
  field: field.number('Minutes', { max: 100_000 }),
});

export const PENALTIES_FORCE_MANEUVER = toggle(
  'penaltiesForceManeuver',
  'Any penalty forces a maneuver',
  'whent.base.automatic',
  'A hard plane, a hard summoning, a curse or disfavour rules out automatic casting, as armour does.',
  true,
);

export const CASTING_BREAKS_CONCENTRATION = toggle(
  'castingBreaksConcentration',
  'Any cast breaks concentration',
  'whent.base.modifiers',
  'Casting ends a spell that is held by concentration. Otherwise only a second such spell does.',
  true,
);

export const OPTIONS = [
  SIMILAR_SKILLS,
  REDUCE_INITIAL_ART,
  ARCANE_COMPANION,
  ARCANE_PROGRESSION,
  MEDITATION_CEILING,
  SONG_THRESHOLD,
  MEMORY_MAX_PER_ART,
  FETISH_BY_ART,
  PROFESSION_DRIFT,
  DRIFT_COUNTS_SPELLS,
  RITUAL_PENALTY_PER_SKILL,
  RITUAL_COSTS_PP,
  RITUAL_MINUTES,
  CORRUPTION,
  UNMODIFIED_ROLLS,
  SCSM_BONUS,
  DIFFICULT_PLANE_PENALTY,
  SPECIALIST_BONUS,
  RECALL_MINUTES,
  PENALTIES_FORCE_MANEUVER,
  CASTING_BREAKS_CONCENTRATION,
];
