import type { Entries } from './entries.ts';

export const DEVELOPMENT_RULES: Entries = {
  'whent.cost.drawing': [
    'Cost of Drawing',
    'A rank of Divine, Mundane or Arcane Drawing costs a Pure or Hybrid caster 3, 4 or 6 points, a Semi 5, 7 or 10, and an Arms user 10, 15 or 20.',
  ],
  'whent.cost.forming': [
    'Cost of Forming',
    "The player puts arts in slots. The caster's type prices slots 1 to 4, and one more price covers all the rest.",
    'Arts fill slots in the order in which they are taken up. A profession keeps its base-game type, and the GM may give it costs and bonuses of its own.',
  ],
  'whent.cost.arms-divine': [
    'An Arms user in holy service',
    "An Arms user accepted by a god buys that god's Divine art at 7/7, and casts it at +10.",
    'This holds in the first slot only.',
  ],
  'whent.forming-bonus': [
    'Forming bonus',
    'No ranks give −15. Ranks then give 3, 2, 1 and ½ each, in bands of ten. There are no category ranks, and the stat bonuses are added together.',
  ],
  'whent.rounding': [
    'Rounding',
    'The text rounds star charts down and the Physician up, and says nothing elsewhere.',
    'Levels, caps and halved damage round down. Skill bonuses and power points round to the nearest, a half upward.',
  ],
  'whent.similar.pairs': [
    'Similar arts',
    'Naturalism goes with Herbalism, Conjuration with unpacted Sorcery, Witchcraft with pacted Sorcery, and each Mysticism discipline with the others. Mediumship brings Exorcism, but not the reverse.',
    'A master permits both Witchcraft and Sorcery unless the pact says otherwise.',
  ],
  'whent.similar.variant': [
    'A variant comes before Mysticism',
    'A mystic variant has no similar arts, and the four disciplines must take the slot after it.',
  ],
  'whent.similar.cost': [
    'Cost of similar arts',
    'Similar arts are placed at once, each a point dearer than the last. Every later art costs a point more for each of them.',
    'The point is added to every figure of the cost. Similar arts use no slot, and one that is already placed stays where it is.',
  ],
  'whent.similar.bonus': [
    'Bonus of similar arts',
    "The slot's bonus falls by 10, but not below 0, and a penalty carries over whole. Later arts take −5.",
    'The chosen art keeps its bonus, unless the reduceInitialArt house rule is on. Every art in a later slot then takes −5 for each earlier group.',
  ],
  'whent.pattern.cost': [
    'Cost of a pattern',
    'A pattern costs one rank of its art: 1 more if it is up to 5 levels above the casting level, 2 more up to 10, and then another for each further level.',
    "The rank is the first figure of the art's cost. The casting level is the spell's own on the best source, so buy the level's ranks first.",
  ],
  'whent.pattern.learn': [
    'Learning a pattern',
    'Patterns of any level are learned one by one, in a trained art, from a teacher or a text.',
    'The GM says whether one is to be had, and how long the study takes.',
  ],
  'whent.pattern.chain': [
    'Lower spells first',
    'A spell cannot be learned before the lower ones of its kind. A treatise on it teaches those too.',
    'A kind is a named series within one art, or else spells whose names differ only by a closing numeral. Each spell in it is paid for.',
  ],
  'whent.training-package': [
    'Training packages',
    "A package's spell list ranks become art ranks or patterns. After apprenticeship it gives at most one rank in each art, and no pattern above the casting level.",
    'One list rank buys one pattern.',
  ],
  'whent.memory.known': [
    'Known patterns',
    'A Known pattern is cast at will. Each art holds its casting level plus Mnemonics ranks, and never more than the Memory stat plus Mnemonics.',
    'The Memory limit is a total over all arts, unless memoryMaxPerArt is on. It uses the temporary stat. An art with no ranks has no slots.',
  ],
  'whent.memory.recallable': [
    'Recallable patterns',
    'Each art holds twice as many Recallable patterns as Known ones, and never more than the Memory stat plus twice Mnemonics.',
    'The Memory limit is a total, as for Known patterns.',
  ],
  'whent.memory.recall': [
    'Recalling a pattern',
    'A Recallable pattern needs a Mnemonics maneuver first: Very Hard, or Medium after a Meditation success, with +30 for having memorised it and +10 for every 3 rounds of concentration, up to +50.',
    'The +50 is on top of the +30. Success allows one cast, of one pattern at a time, within 10 minutes or recallMinutes. Failure costs no power. The calm of a meditation lasts for one recall within 10 minutes.',
  ],
  'whent.memory.promote': [
    'Making a pattern Known',
    'A Meditation success and 10 minutes a level move a Recallable pattern into a Known slot. If none is free, two patterns change places.',
    'The maneuver is rolled at the start, and the time is spent either way.',
  ],
  'whent.memory.studiable': [
    'Studiable patterns',
    'Any number of patterns can be Studiable, but not cast. An hour a level moves one into a slot, and any pattern that it ousts becomes Studiable.',
    'Study needs the text. A newly learned pattern takes the best slot that is free. If the slot has been filled by the end of the study, the pattern becomes Recallable if it can.',
  ],
  'whent.tome-casting': [
    'Casting from a tome',
    'Anyone trained in the art can study a spell for 6 hours and 2 a level, and then cast it within 15 minutes, at half their casting level and −20.',
    'One study allows one try. The halved level also decides over-casting.',
  ],
  'whent.tome-learning': [
    'Keeping a spell from a tome',
    'A spell cast from a tome may be kept as Studiable. It is paid for at the next level, before anything else.',
    "It is priced now, at the full casting level. An art's gates and the order of a series still hold.",
  ],
  'whent.new-spells': [
    'New spells',
    "Only a ritual, or very rarely a god, makes a new pattern. Alchemists and crafters too need a pattern for each item's effect.",
    'The GM approves the spell. A ritual of its level devises it, and it must then be learned.',
  ],
  'whent.drift.profession': [
    'Changing profession',
    'A caster belongs to the profession in whose essential skills they have the most ranks.',
    'The text has no lists, so the GM gives each profession its skills, and confirms a change.',
  ],
  'whent.drift.type': [
    'Drifting between Pure and Hybrid',
    'A caster whose second and third arts reach 80% and 60% of the first is a Hybrid. One whose second and third are under 70% and 50% is Pure.',
    'In between, nothing changes. It is checked at each new level, for Pure and Hybrid casters only.',
  ],
  'whent.drift.slots': [
    'Slots follow study',
    'Slots are sorted by ranks plus patterns. Similar arts count as their average.',
    'All learned patterns count. Ties keep their order, and nothing is refunded.',
  ],
};
