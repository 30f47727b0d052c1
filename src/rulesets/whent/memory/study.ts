import {
  addEffect,
  type Desk,
  defineAction,
  field,
  formatDuration,
  HOUR,
  MINUTE,
  type Project,
  person,
  phrase,
  spellName,
  startProject,
  successEvent,
  type Table,
  type World,
} from '../../../engine/index.ts';
import { readies, refuseIfHelpless, TOME, useUp } from '../conditions.ts';
import { artsFor } from '../fuel.ts';
import { nameOf } from '../ids.ts';
import { ranksIn } from '../limits/ranks.ts';
import { MANEUVER_EVENT } from '../maneuver.ts';
import { CASTERS, type Caster } from '../records/caster.ts';
import { SPELLS, type Spell } from '../records/spell.ts';
import { learnPattern, unlearnedSpells, usualArt } from './learn.ts';
import { useObjections } from './patterns.ts';
import { surroundings } from './recall.ts';
import { difficultyOf, rollSelfControl, selfControlBonus } from './self-control.ts';
import { isWorkOn, taskOf } from './tasks.ts';
import { type HeldTier, hasRoom, homeArt, namesIn, TIERS, type Tier, tierOf, withPatternIn } from './tiers.ts';

const TOME_WINDOW = 15 * MINUTE;

interface Move {
  readonly caster: Caster;
  readonly spell: Spell;
  readonly into: HeldTier;
  readonly replace?: Spell | undefined;
}

const makesRoom = ({ caster, spell, into }: Move, other: string, world: World) =>
  hasRoom(spell, into, withPatternIn(caster, other, undefined), world);

const oustable = (move: Move, world: World) =>
  namesIn(move.caster, move.into).filter((other) => makesRoom(move, other, world));

function replaceField(moveOf: (input: Move) => Move) {
  return field.optional(
    field.record('In place of', SPELLS, {
      offer: (input: Move, world: World) => oustable(moveOf(input), world),
      shown: (input: Move, world: World) => !hasRoom(input.spell, moveOf(input).into, input.caster, world),
    }),
  );
}

function planMove(move: Move, from: Tier, seconds: number, rule: string, desk: Desk) {
  const { caster, spell, into, replace } = move;
  const { label } = TIERS[into];
  if (tierOf(caster, spell.name) !== from) {
    desk.forbid(rule, `${spell.name} is not one of ${caster.name}'s ${TIERS[from].label} patterns.`);
  }
  if (replace && tierOf(caster, replace.name) !== into) desk.forbid(rule, `${replace.name} is not a ${label} pattern.`);
  if (caster.projects.some((project) => isWorkOn(project, 'move', spell))) {
    desk.forbid(rule, `${caster.name} is already working on ${spell.name}.`, 'Pass time in study.');
  }
  const overfills = !(replace ? makesRoom(move, replace.name, desk) : hasRoom(spell, into, caster, desk));
  if (overfills) {
    const art = nameOf(homeArt(spell, caster, desk));
    desk.refuse(TIERS[into].rule, `No ${label} slot is free for ${art}.`, `Name a pattern of ${art} to replace.`);
  }
  desk.show('time', { label: 'Takes', value: formatDuration(seconds), rule });
  const task = {
    kind: 'move',
    spell: spell.name,
    into,
    ...(replace && { ousted: replace.name }),
    ...(overfills && { overfills }),
  };
  return { name: phrase`Make ${spellName(spell)} ${label}`, rule, seconds, task };
}

export const study = defineAction({
  id: 'study',
  title: 'Study a pattern',
  summary: 'An hour a level with the spell book makes a Studiable spell Known or Recallable.',
  group: 'learning',
  fields: {
    caster: field.record('Caster', CASTERS),
    spell: field.record('Pattern', SPELLS, { offer: ({ caster }: Move) => caster.studiable }),
    into: field.choice('Into', ['known', 'recallable'], { default: 'known' }),
    replace: replaceField((move) => move),
    text: field.toggle('The text is at hand', { default: true, advanced: true }),
  },
  plan(input, desk) {
    const rule = 'whent.memory.studiable';
    const project = planMove(input, 'studiable', input.spell.level * HOUR, rule, desk);
    if (!input.text) desk.refuse(rule, 'A pattern can be studied only from a text.', 'Fetch the spell book.');
    return { name: input.caster.name, project };
  },
  resolve({ name, project }, table) {
    startProject(table, name, project);
    return {};
  },
  headline: ({ caster, spell }) => phrase`${person(caster)} begins to study ${spellName(spell)}`,
});

export const promote = defineAction({
  id: 'promote',
  title: 'Make a pattern Known',
  summary: 'A Meditation maneuver of ten minutes a level makes a Recallable spell Known.',
  group: 'learning',
  fields: {
    caster: field.record('Caster', CASTERS),
    spell: field.record('Pattern', SPELLS, { offer: ({ caster }: Move) => caster.recallable }),
    replace: replaceField(({ caster, spell }) => ({ caster, spell, into: 'known' })),
    difficulty: surroundings,
  },
  mainRoll: 'meditation',
  events: { success: successEvent('It becomes Known'), maneuver: MANEUVER_EVENT },
  plan({ caster, spell, replace, difficulty }, desk) {
    const rule = 'whent.memory.promote';
    const project = planMove(
      { caster, spell, replace, into: 'known' },
      'recallable',
      spell.level * 10 * MINUTE,
      rule,
      desk,
    );
    refuseIfHelpless(caster, desk);
    const modifiers = [...selfControlBonus('meditation', caster, desk), difficultyOf(difficulty, rule)];
    desk.sum('modifier', { label: 'Meditation', rule }, modifiers);
    return { name: caster.name, spell: spell.name, project, modifiers };
  },
  resolve({ name, spell, project, modifiers }, table) {
    const outcome = rollSelfControl('meditation', name, modifiers, table);
    startProject(
      table,
      name,
      outcome.success ? project : { ...project, name: phrase`Meditate on ${spellName(spell)} in vain`, task: null },
    );
    return outcome;
  },
  headline: ({ caster, spell }) => phrase`${person(caster)} meditates on ${spellName(spell)}`,
});

export const studyTome = defineAction({
  id: 'study-tome',
  title: 'Prepare to cast from a tome',
  summary: 'Six hours and two a level of study allow one cast of an unlearned spell, within 15 minutes.',
  group: 'learning',
  fields: {
    caster: field.record('Caster', CASTERS),
    spell: field.record('Spell', SPELLS, {
      offer: (input: Move, world: World) => [...unlearnedSpells(input, world), ...input.caster.studiable],
    }),
  },
  plan({ caster, spell }, desk) {
    const rule = 'whent.tome-casting';
    if (tierOf(caster, spell.name) === 'known') desk.forbid(rule, `${caster.name} knows ${spell.name}.`, 'Cast it.');
    if (!artsFor(spell, caster, desk).some((art) => ranksIn(caster, art) > 0)) {
      desk.refuse(rule, `${caster.name} has no ranks in the art of ${spell.name}.`, 'Buy a rank in it first.');
    }
    const art = usualArt({ caster, spell }, desk);
    for (const objection of useObjections({ spell, art }, caster, desk)) desk.refuse(...objection);
    const hours = desk.show('hours', { label: 'Study', value: 6 + 2 * spell.level, unit: 'hours', rule });
    desk.note(rule, 'The spell must be cast within 15 minutes of the end of the study.');
    const task = { kind: 'tome', spell: spell.name };
    return {
      name: caster.name,
      project: { name: phrase`Read ${spellName(spell)} in a tome`, rule, seconds: hours * HOUR, task },
    };
  },
  resolve({ name, project }, table) {
    startProject(table, name, project);
    return {};
  },
  headline: ({ caster, spell }) => phrase`${person(caster)} opens a tome at ${spellName(spell)}`,
});

/** The slots may have filled since the work began, so room is looked for again. */
function finishMove(move: Move, overfills: boolean, rule: string, table: Table): void {
  const { caster, spell, into, replace } = move;
  const { name } = caster;
  const from = tierOf(caster, spell.name);
  if (from === undefined || from === into || from === 'known') return;
  const swapped = replace && tierOf(caster, replace.name) === into ? [replace] : [];
  const before = swapped.reduce((each, ousted) => withPatternIn(each, ousted.name, from), caster);
  if (!overfills && !hasRoom(spell, into, before, table)) {
    const tier = from === 'studiable' && hasRoom(spell, 'recallable', caster, table) ? 'recallable' : from;
    if (tier !== from) table.put(CASTERS, withPatternIn(caster, spell.name, tier));
    const text = phrase`No ${TIERS[into].label} slot is free any more, so ${spellName(spell)} is ${TIERS[tier].label}.`;
    table.say(TIERS[into].rule, text, { who: name, tone: 'warning' });
    return;
  }
  table.put(CASTERS, withPatternIn(before, spell.name, into));
  const fate = swapped.flatMap((ousted) => phrase`, and ${spellName(ousted)} is ${TIERS[from].label}`);
  table.say(rule, phrase`${spellName(spell)} is now ${TIERS[into].label}${fate}.`, { who: name, tone: 'good' });
  if (!hasRoom(spell, into, before, table)) {
    table.say(TIERS[into].rule, phrase`${person(name)} holds more patterns than there are slots.`, {
      who: name,
      tone: 'warning',
    });
  }
}

export function finishStudy(caster: Caster, project: Project, table: Table): void {
  const task = taskOf(project);
  const spell = task && table.find(SPELLS, task.spell);
  if (!task || !spell) return;
  if (task.kind === 'learn') learnPattern(table, caster.name, { spell, art: task.art });
  else if (task.kind === 'move') {
    const replace = task.ousted === undefined ? undefined : table.find(SPELLS, task.ousted);
    finishMove({ caster, spell, into: task.into, replace }, task.overfills === true, project.rule, table);
  } else {
    const name = phrase`Ready from the tome: ${spellName(spell)}`;
    useUp(table, caster.name, readies(TOME, spell.name));
    addEffect(table, caster.name, {
      name,
      rule: project.rule,
      endsAt: table.now + TOME_WINDOW,
      spell: spell.name,
      tags: [TOME],
    });
  }
}
