import type { Entries } from './entries.ts';

export const BASE_RULES: Entries = {
  'whent.base.open-ended': [
    'Open-ended rolls',
    'A d100 of 96 or more is rolled again and added, and one of 5 or less is rolled again and taken away. Further dice go on while they show 96 or more. On a maneuver, a first die of 66 or 100 stands as it is.',
  ],
  'whent.base.maneuver': [
    'Static maneuvers',
    'An open-ended roll plus skill and difficulty succeeds at 111. Meditation and Mnemonics use the Self Control results.',
    'A near success is not enough, but out of a fight it gives +10 to an immediate second try. A caster who has lost all their hits can neither maneuver nor cast.',
  ],
  'whent.base.scsm': [
    'Results of the casting maneuver',
    'At 75 or less the spell fails, and goes to the failure table. From 76 it comes late, from 111 on time, and from 176 it gives +10 to the next maneuver. An unmodified 66 casts the wrong spell, and 100 gives +30.',
    'A late spell is settled at once. Without the +50 most maneuvers at no bonus fail, as the text intends; scsmBonus gives some back.',
  ],
  'whent.base.modifiers': [
    'Casting modifiers',
    'The margin of levels and the rounds of preparation, the share of power used, and hands, voice, helmet, load and armour all modify the maneuver.',
    'Power used is counted before this spell, against the total. The Arcane column is a stand-in, copied from Essence. Concentration on a spell breaks with sleep, a stun, a ritual or another cast; see castingBreaksConcentration.',
  ],
  'whent.base.automatic': [
    'Automatic casting',
    'A spell within the casting level, prepared for long enough, with no more than a quarter of the power used and nothing hindering it, needs no maneuver. Any spell still fails on an unmodified 1 or 2: up to 4 for a ball or on Arcane power, and 5 for an Arcane bolt.',
    'The conditions on realm and list ranks fall away. A net penalty from a plane, a summoning, effects or disfavour also forces a maneuver, unless penaltiesForceManeuver is off. A one-off modifier is not among the conditions, so it counts only if the maneuver is rolled.',
  ],
  'whent.base.failure': [
    'Spell failure',
    "A d100, open-ended upward, is read in the column for the spell's type. A failed maneuver adds its penalties once, twice or three times.",
    "The art's own bonus is left out, and a net bonus lowers the roll. Where the table names no loss of power, the spell's cost is lost. The GM says whom a stray spell strikes, and who is near an Arcane failure: those who fail to resist it suffer as the caster does.",
  ],
  'whent.base.casting-time': [
    'Casting time',
    'A spell takes its rounds of preparation and one more, and nobody casts two in a round. Preparation need not be declared beforehand. Outside a fight, a prepared spell or a ritual moves the clock, and a bonus that ends meanwhile does not count.',
    "In a fight, preparation counts from the caster's last spell, or from the end of a stun. Their first spell of the fight may have been prepared before it began, unless it is a conjuring. A partial success takes up the next round too. A ritual ends a fight, unless the GM says that it was begun earlier. A rushed one takes the round. Rounds of concentration on a recall are counted as preparation is. A caster who falls during a long cast loses the spell, but no power.",
  ],
  'whent.base.conditions': [
    'Conditions',
    'Someone who is stunned, asleep or helpless can neither cast nor maneuver, and their concentration and preparation are lost. A wound wakes a sleeper. Each hit of bleeding takes 5 from static maneuvers.',
    'A silenced caster casts with no voice, at the penalty for that. An instantaneous spell that ends a stun can be cast while stunned.',
  ],
  'whent.base.initiative': [
    'Initiative',
    'Each rolls 2d10 and adds their Quickness bonus and any bonus of their own. The highest acts first.',
    'The text has no rule for this, and the roll has not been checked against the base game. It is made once for the fight.',
  ],
  'whent.base.development': [
    'Development',
    'Each level gives the mean of Agility, Constitution, Memory, Reasoning and Self Discipline to spend, and none is saved, though a rank can be part-paid. A cost has one figure for each rank that a level allows. A purchase gives 3 ranks if Occupational, 2 if Everyman and ½ if Restricted.',
  ],
  'whent.base.pp': [
    'Power points',
    "A spell costs its level. A source holds its progression's bonus plus its stat bonuses.",
    'A source with no ranks holds nothing.',
  ],
  'whent.base.recovery': [
    'Regaining power',
    'A point comes back every 3 hours while active, half the stat bonus (at least 1) for each hour of rest, and half of the total for each 3 hours of sleep. Broken sleep counts as rest.',
    'The stat bonus is that of the largest source.',
  ],
  'whent.base.resistance': [
    'Resistance rolls',
    'The target of a force spell resists by reaching 50 on an open-ended roll: more against a higher level, and less against a lower. A willing target counts as level 1, at −50.',
    "The attack's level is the spell's casting level. Mundane power is resisted as Essence, and Divine as Channeling.",
  ],
  'whent.base.ritual': [
    'Performing a ritual',
    'A ritual is a Power Manipulation maneuver. Its level is that of its highest effect plus half of each other. It needs an influence for each level above the ranks, and at least two, at −25 for each one missing.',
    'The rite draws its own power, unless ritualCostsPP is on. The chart of difficulty and the 10 minutes a level are stand-ins.',
  ],
  'whent.base.corruption': [
    'Corruption',
    "The failure roll also gives corruption points, doubled on Arcane power and halved by a resistance roll against the spell's level. A pure purpose gives none. At 100 the caster is wholly evil.",
  ],
};
