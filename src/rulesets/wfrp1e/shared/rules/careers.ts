import type { Rule } from '../../../../engine/index.ts';

export const CAREER_RULES = {
  'wfrp1e.colours': {
    title: 'The eight colours',
    summary: 'Celestial, Grey, Bright, Gold, Jade, Light, Amber and Amethyst magic each have an Imperial College.',
    ruling: 'Colours are tags on casters and spells. A wizard attends one college.',
  },
  'wfrp1e.forms': {
    title: 'Other forms of magic',
    summary:
      'Hedge, Ice, Zone, Chaos and other magic lie outside the colleges. High Magic weaves all eight colours, and ' +
      'only High Elves can.',
    ruling:
      'A form is a free tag on a spell. Only High Elves learn "high", and only Chaotic deities grant "chaos". A ' +
      "hedge wizard follows the Wizard's career, and starts with no licence.",
  },
  'wfrp1e.licence': {
    title: 'Licences',
    summary: 'A wizard needs a licence to practise in the Empire.',
    ruling: 'No penalty is given, so casting without one brings only a warning.',
  },
  'wfrp1e.casters': {
    title: 'Spellcasters',
    summary:
      'Magicians are Alchemists, Wizards and specialists. Priests are Clerics and Druidic Priests. A Blessing can ' +
      'make anyone a caster for a while.',
    ruling: 'Someone blessed is a caster with no careers and a granted spell.',
  },
  'wfrp1e.types': {
    title: 'Types of magic',
    summary:
      'All magicians have Petty Magic and, in time, Battle Magic. Each specialist has one more type. Druidic ' +
      'magic is for Druidic Priests.',
    ruling: 'Dark magic is open to Daemonologists and Necromancers.',
  },
  'wfrp1e.priest-types': {
    title: "Priests' magic",
    summary:
      'A Cleric has the spells of the cult, and never Druidic ones. A Druidic Priest has Petty, Battle, Elemental ' +
      'and Druidic magic.',
    ruling: "One list leaves out the druids' Battle Magic; we allow it.",
  },
  'wfrp1e.levels': {
    title: 'Levels',
    summary:
      'Careers and spells have levels 1 to 4. A spell takes at least its level in the career that has it. An ' +
      'apprentice has Petty Magic only.',
    ruling:
      'Battle Magic follows the best magician level held, or with specialistBattle off the level as Wizard or ' +
      'Alchemist. Durations and missiles follow the best career that has the spell, and count at least 1.',
  },
  'wfrp1e.alchemist': {
    title: 'Alchemists',
    summary:
      "An Alchemist's spells are one level below the career: Petty Magic at 1, and Battle Magic 1 to 3 after " +
      'that.',
  },
  'wfrp1e.cast-skill': {
    title: 'Cast Spells',
    summary: "The skill is bought anew at each level before that level's spells can be cast.",
  },
  'wfrp1e.complete': {
    title: 'Finishing a level',
    summary:
      'Before a new level or magical career, a caster takes all the advances and skills of the last level, and ' +
      'two of its spells.',
    ruling:
      'Free starting spells count. A sheet that leaves out skills or advances is taken to have them. A change of ' +
      'career does not excuse the level taken last.',
  },
  'wfrp1e.entry': {
    title: 'Basic careers',
    summary: "Level 1 follows a finished career as Wizard's or Alchemist's Apprentice, Initiate or Druid.",
  },
  'wfrp1e.career-ep': {
    title: 'The price of a career',
    summary: 'A magician pays 100 EP to become an apprentice, then 100 times the new level. A specialist pays double.',
    ruling: 'Any other change of career costs 100 EP.',
  },
  'wfrp1e.specialise': {
    title: 'Specialising',
    summary:
      'A Wizard who has finished level 1 may take up any number of fields. Each starts at level 1, and can be ' +
      'left and resumed.',
  },
  'wfrp1e.exclusion': {
    title: 'Opposed fields',
    summary: 'Elementalism bars Daemonology and Necromancy for ever, and they bar it.',
  },
  'wfrp1e.penalties': {
    title: 'The toll of dark magic',
    summary:
      'At each level a Daemonologist gains D6 Insanity Points and a disability, a Necromancer a disability and a ' +
      'risk of Tomb Rot, and any other Evil or Chaotic magician a disability.',
    ruling: 'This covers levels 1 to 4. Alignment adds no second disability.',
  },
  'wfrp1e.priest-advance': {
    title: "A priest's next level",
    summary: 'A priest pays 100 EP times the new level for one binding roll on the Advance Table.',
    ruling: 'The experience is spent whatever the roll. Becoming an Initiate or Druid is free.',
  },
  'wfrp1e.faith': {
    title: 'Faith',
    summary:
      'A Cleric serves one deity for life, and shares its alignment. Druids are Neutral and keep the Old Faith. ' +
      'Leaving either ends all priestly power.',
    ruling:
      'Magician levels remain, with their points: what average dice give, where the rolls were not recorded. Any ' +
      "curse is the GM's.",
  },
  'wfrp1e.base.advances': {
    title: 'Advances and skills',
    summary:
      'Each level has a scheme that caps the advances taken, and a list of skills. Each advance or skill costs ' +
      '100 EP.',
  },
  'wfrp1e.base.advance-table': {
    title: 'The Advance Tables',
    summary: 'A D100 brings a priest wrath, dismissal, a trial, a wait or the new level, perhaps with gifts.',
    ruling:
      'The GM gives the modifier and judges the trial. Passing it gives the level with no new roll. Someone found ' +
      'unworthy stays out of the priestly career until the GM allows otherwise.',
  },
  'wfrp1e.base.disabilities': {
    title: 'Disabilities',
    summary:
      'Disabilities are rolled on a D100. Some worsen after 2D6 months, or at the next change of career or level.',
    ruling: 'Effects that our sources do not give are left to the GM. Rolling one again moves it on a stage.',
  },
  'wfrp1e.base.deities': {
    title: 'Deities and familiars',
    summary:
      "Each deity has an alignment and a list of spells. A druid's familiar sets the time or place of the rite, " +
      'and gives skills.',
    ruling:
      'The Old Faith grants one Battle and one Elemental spell of each spell level. A cult with no list has all ' +
      'but Druidic magic.',
  },
} satisfies Record<string, Rule>;
