import type { Rule } from './report.ts';

/** The rules that hold in every rule set, such as those for undoing and for secrets. */
export const CORE_RULES: Readonly<Record<string, Rule>> = {
  'core.override': {
    title: 'The GM is above the rules',
    summary: 'The GM may push a refused action through. The note and what was overruled go in the log.',
  },
  'core.adjustment': {
    title: 'Changing things by hand',
    summary: 'The GM may add, change or remove any caster, figure or spell. Each change is logged and can be undone.',
  },
  'core.update-spells': {
    title: 'Updating the built-in spells',
    summary:
      'A campaign from an earlier release can take the new built-in spells. Each field that the GM changed stays, and ' +
      'a removed spell stays removed. A spell is left whole if its new steps could repeat what the GM wrote.',
  },
  'core.one-off': {
    title: 'One-off modifiers',
    summary:
      'Any roll can take a modifier with a reason, and the odds include it. It is added to the total, ' +
      'or to the target of a test that is rolled under.',
  },
  'core.house-rules': {
    title: 'House rules',
    summary: 'Options and tables are stored in the campaign. A report names each changed one that it used.',
  },
  'core.spell-notes': {
    title: 'Page and notes',
    summary:
      "A spell can carry a page reference and the GM's notes. Both show when it is cast, the notes to the GM alone.",
  },
  'core.names': {
    title: 'Names',
    summary:
      'Anything can be renamed at any time, and all that refers to it follows. The log stays as it was written. ' +
      'A name that belongs to nothing is pointed out.',
  },
  'core.secrets': {
    title: 'What players know',
    summary:
      'Notes, spells that nobody in the party knows and foes that nobody in the party can see are private ' +
      'until the GM shows them.',
  },
  'core.time': {
    title: 'Passing time',
    summary:
      'Time passes for everyone at once, each caster at one activity. A span gives the same result however it is ' +
      'split. An activity runs unbroken until it changes or the caster does something else.',
  },
  'core.calendar': {
    title: 'The calendar',
    summary:
      "A campaign has the game's calendar or your own, or only counts days. Setting today's date passes no time.",
  },
  'core.encounters': {
    title: 'Encounters, maps and the bench',
    summary:
      'What you prepare is yours alone until you start it. Foes go with their encounter or their map when it is put ' +
      'away, and come back as they were. Nobody keeps a spell up while they are off the table.',
  },
  'core.fight': {
    title: 'Fights',
    summary: 'A fight moves the clock a round at a time. Passing time in any other way ends it.',
    ruling: 'What lasts for a fight and begins outside one ends after a minute, unless a fight has begun by then.',
  },
  'core.turns': {
    title: 'Turns',
    summary:
      "A fight may have a turn order, by the game's initiative or by hand. Newcomers join it, and the fallen are " +
      'passed over. What lasts some rounds ends at the same point of the order as it began.',
  },
  'core.effects': {
    title: 'Effects',
    summary:
      'An effect lasts until its time is up, its upkeep goes unpaid or someone ends it. ' +
      'The same effect twice on one creature counts once, at its strongest.',
  },
  'core.projects': {
    title: 'Projects',
    summary: 'Long work advances while its caster spends time on it, one project after another. A break loses nothing.',
  },
  'core.undo': {
    title: 'Undo, redo and correcting a roll',
    summary:
      'An entry can be taken back or rolled again if no later one changed the same records or needed it. ' +
      'Each of these is a new entry, so the log keeps everything.',
  },
  'core.waiting': {
    title: 'Waiting for dice or an answer',
    summary:
      'An action that is waiting keeps its dice while play goes on. It then meets the campaign as it stands, ' +
      'or says what is in its way.',
  },
  'core.stale': {
    title: 'Someone else got there first',
    summary: 'A command is refused if a record that its sender was looking at has changed since.',
  },
  'core.permission': {
    title: 'Who may act',
    summary: 'Players act for their own casters, answer their own questions and undo their own entries.',
  },
};
