import type { Rule } from '../../engine/index.ts';

const KNOWLEDGE = {
  'wizards.training': {
    title: 'Training',
    summary: 'Anyone who finds a trainer can learn magic: an apprentice after ten years of chores, others for a fee.',
    ruling: 'The GM names the trainer, the price and the time. A fee goes to a teacher whose sheet counts gold.',
  },
  'wizards.arcane': {
    title: 'Arcane Knowledge',
    summary: 'Magic needs Arcane Knowledge, and its bonus is the highest level of spell that can be learnt.',
    ruling: "The specialisation in the spell's category must reach its level too.",
  },
  'wizards.int-cap': {
    title: 'Intelligence caps knowledge',
    summary: 'Arcane Knowledge rises no higher than twice Intelligence, which practice can raise.',
    ruling:
      'Intelligence of 0 or less allows no magic. The GM says when it rises. Knowledge above the cap stays on the sheet, and counts for nothing.',
  },
  'wizards.categories': {
    title: 'Categories',
    summary: 'A spell belongs to one category, and a category has nine levels.',
    ruling: 'The list is lost, so we use the seven of the cantrip table. A spell or a mage may name any other.',
  },
  'wizards.fundamental': {
    title: 'Fundamental spells',
    summary: "Taking up a specialisation brings that category's fundamental spell, or one of a choice.",
    ruling: 'None are listed, so a spell can be marked as one. It needs no roll, and takes a place in memory.',
  },
  'wizards.spec-cost': {
    title: 'The price of a specialisation',
    summary: 'A level costs 2 hero points for each level of its height, so the third costs 6.',
    ruling: 'That is the price of the step alone (see flatSpecCost). No specialisation passes Arcane Knowledge.',
  },
  'wizards.spec-pace': {
    title: 'One level an adventure',
    summary: 'A new level must be practised on a major adventure before the next is gained.',
    ruling: 'Each specialisation is tracked apart (see oneLevelInAll). The GM says when an adventure is done.',
  },
  'wizards.circle': {
    title: 'The circle of mages',
    summary: 'A mage who can cast spells of the 7th level may ask to join the circle.',
    ruling: 'That takes Arcane Knowledge 7 and a specialisation of 7. The GM gives the answer.',
  },
  'wizards.pp': {
    title: 'Power points',
    summary: 'Training gives power points (PP), and spells spend them.',
    ruling: "The GM sets the maximum. Recovery is ours: a night's rest refills them.",
  },
};

const CASTING = {
  'wizards.cast': {
    title: 'Casting',
    summary: 'A mage takes one action to cast a spell that they remember, and pays its power points.',
    ruling:
      'The procedure is lost, so this is ours. A spell with no cost of its own costs its level. Only its attack, ' +
      'save and damage are rolled, for each target apart, with no automatic 1 or 20. Advantage and disadvantage cancel. ' +
      'A spell with an attack or a range takes one target, unless it has an area.',
  },
  'wizards.long-cast': {
    title: 'Long casts',
    summary:
      'Outside a fight, a ritual or a slow spell moves the clock. In a fight it is begun, takes the action of each ' +
      'round, and is cast and paid for in its last.',
    ruling:
      'The text has no rule for disturbing a caster, so a wound alone does nothing. A mage who goes down or can no ' +
      'longer cast loses the spell, but no power points.',
  },
  'wizards.conditions': {
    title: 'Conditions',
    summary:
      'A mage who is asleep, petrified, silenced or stunned cannot cast, or keep a spell up. One who is calmed casts nothing harmful, and one who is charmed nothing harmful on their charmer.',
    ruling:
      'The text names no conditions, so these are ours. A wound ends sleep, calm and charm. No spell but a dispelling reaches into or out of a dome that seals someone in.',
  },
  'wizards.initiative': {
    title: 'Initiative',
    summary: 'In a fight with turns, the highest d20 + Reflex acts first.',
    ruling: 'The text gives no order, so this is ours.',
  },
  'wizards.save': {
    title: 'Saving against magic',
    summary: 'A wizard adds their level of casting to saving throws against magic.',
    ruling: "That is the defender's specialisation in the category of the incoming spell (see saveUsesBestSpec).",
  },
  'wizards.cantrips': {
    title: 'Cantrips',
    summary: 'One level in a category gives all its cantrips. They are free, and reach half the standard range.',
    ruling: 'A cantrip is a spell of level 0. It is never learnt and takes no place in memory.',
  },
  'wizards.cantrip-action': {
    title: 'Cantrips in a turn',
    summary:
      'A cantrip is a manoeuvre, and the action can be given up for a second. ' +
      'Neither shares a turn with a spell or a magic item.',
    ruling: 'A spell from the focus bars them too. Turns are counted while a fight is running.',
  },
  'wizards.cantrip-attack': {
    title: 'Attack cantrips',
    summary: 'An attack cantrip deals d4 if a spell attack meets the ranged defence of its target.',
    ruling: 'No attack bonus is given. Ours is the specialisation, and the GM can give another.',
  },
  'wizards.cantrip-table': {
    title: 'The cantrip of each discipline',
    summary:
      'Alteration and Conjuration/Abjuration throw stone, Elemental fire or ice, Electro-magnetism a spark and ' +
      'Force a ball of force. Emotion hurts the mind, against a Will save with advantage. Divination has no attack.',
    ruling: 'A save negates the damage. Its DC is ours: 10 + the specialisation.',
  },
};

const LEARNING = {
  'wizards.learn': {
    title: 'Learning a spell',
    summary: 'The first study of a spell takes a roll of knowledge in its speciality, against 9 + its level.',
    ruling: 'The roll is d20 + the specialisation (see learnWithAK), with no automatic 1 or 20.',
  },
  'wizards.teacher': {
    title: 'Teachers and books',
    summary:
      "A teacher whose specialisation is above the spell's level adds nothing to the DC. " +
      'A book or scroll adds 2, and a lesser teacher makes it harder too.',
    ruling: "A teacher at or below the spell's level adds 2, which is our figure. A teacher must understand the spell.",
  },
  'wizards.learn-hero': {
    title: 'Hero points on a learning roll',
    summary: 'Hero points can raise a learning roll.',
    ruling: 'Each adds 1, and they are spent after the die is seen. No more are taken than the roll needs.',
  },
  'wizards.learn-fail': {
    title: 'A failed roll is kept',
    summary: 'A failed roll is noted, and the spell can be learnt once a greater bonus would have passed.',
    ruling:
      'There is no second roll. The die and hero points are kept, with the best source studied so far. The player says whether to learn it when it passes.',
  },
  'wizards.memory': {
    title: 'Memory',
    summary: 'A mage remembers 4 spells for each point of Arcane Knowledge, plus Intelligence, whatever their levels.',
  },
  'wizards.displace': {
    title: 'A full memory',
    summary: "A new spell pushes one of the player's choice out of a full memory. It is still understood.",
    ruling: 'The same happens if the limit falls. With no choice made, the spell longest unused goes.',
  },
  'wizards.relearn': {
    title: 'Relearning',
    summary: 'An understood spell comes back to memory in an hour with no roll, pushing another out if need be.',
    ruling: 'It needs no book or teacher (see relearnNeedsBook).',
  },
  'wizards.ritual': {
    title: 'Casting from a book',
    summary: 'An understood spell can be cast from a spell book, as a ritual of 10 minutes.',
    ruling: 'It costs its usual power points and leaves memory as it is. The clock moves on for everyone.',
  },
};

const FOCUS = {
  'wizards.focus': {
    title: 'The power focus',
    summary: 'A mage casts through a staff, gem, ring or the like. It cannot be of iron, or any weapon but a staff.',
    ruling: 'Any iron or steel in it spoils it. A mage can do without one.',
  },
  'wizards.no-focus': {
    title: 'Casting with bare hands',
    summary: 'The focus is the component of most spells. Hands will do, at a disadvantage.',
    ruling:
      'The spell attack has disadvantage or, if there is none, the targets save with advantage. ' +
      'That holds for cantrips too.',
  },
  'wizards.surge': {
    title: 'Wild surges',
    summary: 'Without a focus, the DC to control a wild surge is 1 higher.',
    ruling:
      'The rest is lost, so the GM says when magic surges and what it does. Ours: control is d20 + the ' +
      "specialisation against 10 + the spell's level, with no disadvantage on top of the 1, and a table to switch on.",
  },
  'wizards.download': {
    title: 'Downloading a spell',
    summary: 'The owner casts a spell at their staff, which takes it in with no save.',
    ruling:
      'Its power points are paid once, at the start, and filling takes an hour for each (see addingTakesTime), with the focus at hand. Any focus will do.',
  },
  'wizards.staff-cast': {
    title: 'Casting from the focus',
    summary: 'A stored spell stays for good and can be used every round, with no power from the mage or the staff.',
    ruling:
      'Only the owner can, and it takes an action. The spell need not be remembered. One that is kept up rolls its attack, save, damage and healing anew each round. It stops when its target falls or cannot be struck, and when its caster sleeps.',
  },
  'wizards.staff-limits': {
    title: 'What a focus can hold',
    summary: 'There are limits on what can be stored, but the list is lost.',
    ruling: "Ours: the stored spells total no more than the owner's maximum power points. The GM can bar any spell.",
  },
  'wizards.staff-replace': {
    title: 'Replacing stored spells',
    summary:
      'To take any spell out, all must go: an hour to clear the staff, an hour to rest it, ' +
      'then an hour for each power point put in.',
    ruling: 'A refill names the whole new contents. If it keeps every old spell, only the new ones take time.',
  },
  'wizards.staff-destroy': {
    title: 'A destroyed focus',
    summary:
      'Every stored spell goes off at once at full power, in a random direction, ' +
      'and the owner loses their total of power points for good.',
    ruling: 'Each spell rolls a d8 for its compass point and strikes as if cast. The GM says who is in its way.',
  },
};

const BOOKS = {
  'wizards.book-start': {
    title: 'The first spell book',
    summary: 'A newly trained mage owns a book of their 1st-level spells. Nobody has to carry a book to cast.',
    ruling: 'It is a standard book.',
  },
  'wizards.book-standard': {
    title: 'Standard books',
    summary: 'One takes 200 gold marks and a month to make, holds 200 points at one a page, and saves at +4.',
    ruling: 'We read "LP" as power points, and a month as 30 days.',
  },
  'wizards.book-note': {
    title: 'Notebooks',
    summary: 'One takes 50 gold marks and two weeks to make, has 80 pages of half a point each, and saves as leather.',
    ruling: 'Leather saves at +0. The line that says so names the standard book, which we take for a slip.',
  },
  'wizards.write': {
    title: 'Copying a spell',
    summary: 'Each power point takes a day and 5 gold marks of gold leaf. A written spell does not radiate magic.',
    ruling: 'The rate is the same in any book. The gold is paid and the pages are set aside at the start.',
  },
  'wizards.write-unknown': {
    title: 'Copying what is not understood',
    summary: 'The copy of a spell that the scribe does not understand is meaningless.',
    ruling:
      'It still takes its time, gold and pages. A spell pushed out of memory is still understood. Nobody learns from such a copy.',
  },
};

export const RULES: Readonly<Record<string, Rule>> = { ...KNOWLEDGE, ...CASTING, ...LEARNING, ...FOCUS, ...BOOKS };

export const QUESTIONS = {
  'hero-points': 'How many hero points to add to a learning roll that has fallen short.',
  forget: 'Which spell to let go from a full memory.',
  'learn-now': 'Whether a mage learns a spell whose kept roll has come to pass.',
  'casting-time': 'How long a spell takes whose casting time cannot be read.',
  admitted: 'Whether the circle of mages admits a mage.',
  struck: 'Who stands in the way of a spell that flies from a destroyed focus.',
};
