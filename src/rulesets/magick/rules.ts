import type { Rule } from '../../engine/index.ts';

export const RULES = {
  'magick.careers': {
    title: 'Careers',
    summary: 'Wizards, alchemists and priests each have one advance scheme, and no levels.',
    ruling:
      "The schemes are missing from the text. Each career's old level 4 scheme stands in, as a table that can be " +
      "replaced. A second magical career costs 100 EP, has no level to finish first, and shares the caster's " +
      'rank.',
  },
  'magick.wizard': {
    title: 'Wizards',
    summary:
      'A wizard can learn Petty Magic and any level of Battle, Daemonic, Dark, Elemental, Illusion and ' +
      'Necromantic magic. Titles are only labels.',
  },
  'magick.alchemist': {
    title: 'Alchemists',
    summary: 'An alchemist has Petty and Battle Magic, but never of level 4.',
    ruling: 'Spells are no longer a level behind the career.',
  },
  'magick.skills': {
    title: 'Skills',
    summary: 'Wizards and alchemists share one list of skills. A cleric may learn those of all the old levels.',
    ruling: 'So may a Druidic Priest. The skills of the old basic career stay open too.',
  },
  'magick.skills-own': {
    title: "Wizards' and alchemists' own skills",
    summary:
      "Wizards add several lores and the specialists' languages. Alchemists add Chemistry and the language " +
      'Magick.',
  },
  'magick.priest-advance': {
    title: 'The Advance Table',
    summary: 'A priest rolls on the Advance Table when the GM says so, and gains no level by it.',
    ruling: 'The roll is free.',
  },
  'magick.religion': {
    title: 'Religious modifiers',
    summary: "Six deities raise some of a priest's advances and lower others.",
    ruling: 'No advance goes below 0. Other faiths change nothing.',
  },
  'magick.race': {
    title: 'Dwarfs and halflings',
    summary: 'As wizards or alchemists, dwarfs take −30 and halflings −20 on casting rolls and power level.',
    ruling: 'It comes off WP for those two purposes only, and never forces a roll.',
  },
  'magick.eligibility': {
    title: 'Who can be a wizard',
    summary: 'A wizard or alchemist needs WP 30; a halfling needs 40 and a dwarf 50.',
    ruling: 'The racial modifiers would imply 50 and 60. The option strictRacialMinimum uses those.',
  },
  'magick.power': {
    title: 'Power level',
    summary:
      'WP up to 40 gives power level 1, up to 50 level 2, up to 60 level 3, and more level 4. It falls as WP ' +
      'drains.',
    ruling:
      "It never passes the caster's rank. It is the level in spell effects, and bars spells only under the " +
      'alternate rules.',
  },
  'magick.rank': {
    title: 'Rising in power',
    summary: 'Each rise takes three spells of every level so far, and a year since the last one.',
    ruling:
      'Rested WP must allow the new level. The three spells are asked of magicians: a priest needs two, or all ' +
      'that the faith has. A rise takes the toll of an old level, by field or else by alignment, unless riseToll ' +
      'is off.',
  },
  'magick.priest-order': {
    title: "Priests' spells come in order",
    summary: 'A priest needs two spells of a level before any of the next.',
    ruling: 'Level 1 needs none. Only spells of the faith count, and a faith with fewer than two asks for what it has.',
  },
  'magick.field': {
    title: "A wizard's field",
    summary: "At least half of a wizard's spells are of one type, and others are learnt at −10.",
    ruling:
      'Petty Magic and granted spells are left out, and the half is checked with the new spell counted. An ' +
      'undeclared field is the type known best.',
  },
  'magick.exclusion': {
    title: 'Opposed magic',
    summary: 'Elemental spells bar Necromantic and Daemonic ones for ever, and the other way about.',
    ruling:
      "One spell is enough, even if forgotten. It binds a wizard's study, and no prayer. Dark magic is free of " +
      'it.',
  },
  'magick.sequence': {
    title: 'Sequences',
    summary: 'Kindred spells learnt out of order take −20.',
    ruling: 'It applies to wizards and alchemists: once if any earlier spell is unknown, on top of other modifiers.',
  },
  'magick.hedge': {
    title: 'Hedge wizards',
    summary: 'A hedge wizard is free of the rules on fields, opposed magic and sequences.',
    ruling: 'They drain as others do.',
  },
  'magick.spell-cap': {
    title: 'The limit on spells',
    summary: 'The old limit holds, with the power level in place of the career level. Drain does not lower it.',
    ruling: 'Rested WP and the rested power level are used.',
  },
  'magick.no-mp': {
    title: 'No magic points',
    summary: 'There is no pool and no 2D6. A spell simply works, unless the GM calls for a WP test in a hard spot.',
    ruling: 'Spells keep their old costs, as drain.',
  },
  'magick.ingredients': {
    title: 'Ingredients',
    summary: 'The right ingredient needs no roll. A similar one takes a WP test at +10, and none at all a test at −10.',
    ruling:
      "The test uses WP before this spell's drain. The GM judges what is similar. With mildNoIngredients, the −10 " +
      'comes off WP + 10.',
  },
  'magick.drain': {
    title: 'Drain',
    summary: 'A spell lowers every percentage characteristic by its cost. S and M fall by 1 for every 10 lost.',
    ruling: 'There is one running total.',
  },
  'magick.fail': {
    title: 'Failure',
    summary: 'A failed spell drains half as much.',
    ruling: 'The half is rounded up. An interrupted spell has failed.',
  },
  'magick.floor': {
    title: 'The floor',
    summary: 'Drain takes no percentage below 20, and neither S nor M below 1.',
    ruling:
      'Each characteristic stops at its own floor while the others drain on. One that is already lower stays as ' +
      'it is.',
  },
  'magick.collapse': {
    title: 'Collapse',
    summary:
      'If drain would take WP below 20, the spell fails. A failed Cl test then gives D3 Insanity Points, and a ' +
      'failed T test D6 wounds.',
    ruling:
      'It is judged after any roll, on the full or halved drain; exactly 20 is safe. The failed spell drains ' +
      'half, or enough to leave WP at 20 if that is more. The wounds ignore T and armour.',
  },
  'magick.armour': {
    title: 'Armour',
    summary: 'Each armour point adds 2 to the drain of a spell, and armour prevents meditation.',
    ruling: 'The text is silent, so the old rule stands. With armourDrains off, armour adds no drain.',
  },
  'magick.enhance': {
    title: 'Enhancing and resisting',
    summary:
      'Each point of drain moves a Magic test by 5: down if the caster takes it, and up if a spellcasting victim ' +
      'does.',
    ruling: 'The text is silent, so drain replaces magic points. No bid or upkeep may take WP below 20.',
  },
  'magick.recover': {
    title: 'Recovery',
    summary:
      'A point of drain lifts every D6 minutes of meditation, 6 of sleep, 10 of rest or 60 of easy going. ' +
      'Activity lifts none.',
    ruling: 'Priests recover alike. A part period is lost when the activity changes.',
  },
  'magick.alt-learning': {
    title: 'Alternate learning',
    summary: 'Skills and spells can be learnt only up to the power level, by their old levels.',
    ruling: 'The rested power level counts. Manufacturing magic items, which had no level, takes 4.',
  },
  'magick.alt-casting': {
    title: 'Alternate casting',
    summary:
      'Every spell takes a WP test and no ingredient. It cannot be above the power level, and gains +5 for each ' +
      'level below. Each extra point of drain buys +5.',
    ruling: 'The current power level counts. Extra effort is declared first and joins the cost, so failure halves it.',
  },
  'magick.alt-levels': {
    title: 'Alternate levels',
    summary: 'The old levels stay. Only drain and the racial and religious modifiers are new.',
    ruling:
      "Careers, learning and ingredients are as in WFRP 1st edition. Each level takes the deity's bonuses, but " +
      "not the penalties. A dwarf or halfling magician's power level is at most what rested WP allows after the " +
      'racial modifier.',
  },
  'magick.alt-mix': {
    title: 'Mixing the alternate rules',
    summary: 'The three alternate rules can be used in any combination.',
    ruling: 'With the old levels, the power level is the career level, and alternate learning adds nothing.',
  },
} satisfies Record<string, Rule>;
