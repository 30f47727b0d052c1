import type { Rule } from '../../engine/index.ts';

export const POINT_RULES = {
  'wfrp1e.mp-magician': {
    title: "Magicians' magic points",
    summary:
      "A Wizard's Apprentice or level 1 Alchemist gains 2D4 points, and every later level 4D4. They add to both " +
      'the points held and the Power Level.',
    ruling: 'All Elves roll as Humans. The GM names the dice for a race that is not listed.',
  },
  'wfrp1e.mp-race': {
    title: 'Dwarf and Halfling magicians',
    summary: 'They roll half as many dice for magic points.',
  },
  'wfrp1e.mp-priest': {
    title: "Priests' magic points",
    summary: 'Initiates and Druids have none. Each of levels 1 to 4 brings 2D8, whatever the race.',
  },
  'wfrp1e.mp-once': {
    title: 'Points come once a level',
    summary: 'Only a level higher than any reached before, in any career, brings magic points.',
    ruling:
      "Nothing is made up between careers with unequal dice. An apprentice's dice come only to someone who has " +
      'had no level and no points.',
  },
  'wfrp1e.mp-cap': {
    title: 'Power Level',
    summary: 'The Power Level is the most magic points that recovery can bring a caster to.',
  },
  'wfrp1e.mp-items': {
    title: 'Points from items',
    summary: "An item's bonus points may pass the Power Level. They are used once and never return.",
    ruling: 'They are spent first, and count towards the casting roll.',
  },
  'wfrp1e.sleep': {
    title: 'Sleep',
    summary:
      'Each hour asleep restores a tenth of the Power Level. Priests get nothing from it unless they have been ' +
      'magicians.',
    ruling:
      "Part hours count, and the fraction is dropped once for each unbroken sleep. An Alchemist's Apprentice was " +
      'not yet a magician.',
  },
  'wfrp1e.druid-ritual': {
    title: "The druid's rite",
    summary: 'A Druidic Priest recovers only by a ten-minute rite at the time or place of their familiar.',
    ruling:
      'It fills the druid to the share of the Power Level that the deity allows, and can be held again at once. ' +
      'The GM says whether the time or place is right. A former magician may still sleep.',
  },
  'wfrp1e.cast-roll': {
    title: 'The casting roll',
    summary:
      'With 12 or more magic points a spell simply works. With fewer, it fails if 2D6 comes to more than the ' +
      'points held.',
    ruling: 'The roll is against the points held before paying.',
  },
  'wfrp1e.armour-cost': {
    title: 'Armour',
    summary: 'Each armour point, counted over every location, adds 2 to the cost of a spell or a scroll.',
    ruling: 'A shield counts once.',
  },
  'wfrp1e.enhance': {
    title: 'Enhancing a spell',
    summary:
      "Each extra magic point takes 5 off one victim's WP for the Magic test. It is declared before anyone rolls.",
    ruling: 'It is paid only if the spell is cast. The WP tested stays between 0 and 100.',
  },
  'wfrp1e.resist': {
    title: 'Resisting a spell',
    summary:
      'A victim with magic points from a career adds 5 to the Magic test for each point spent. Both sides bid in ' +
      'secret.',
    ruling: 'Bids are spent whatever the test shows.',
  },
} satisfies Record<string, Rule>;
