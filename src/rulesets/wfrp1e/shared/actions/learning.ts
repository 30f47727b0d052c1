import {
  CREATURE,
  type Desk,
  defineAction,
  field,
  hasName,
  type InputOf,
  inFull,
  namesOf,
  person,
  phrase,
  spellName,
  type World,
} from '../../../../engine/index.ts';
import { type Adept, findAdept } from '../adept.ts';
import { skillsOf } from '../careers/held.ts';
import { skillLabel } from '../careers/skills.ts';
import { casterField, conductField } from '../fields.ts';
import { LEARNING_EVENTS, LEARNING_TEST, planAttempt, resolveAttempt } from '../learning/gain-spell.ts';
import { failedSources } from '../learning/lesson.ts';
import { anyPriest, wayOf } from '../learning/limits.ts';
import { unknownSpells, withinReach } from '../learning/prospects.ts';
import { languageOf, SPELLS, type Spell } from '../spells/spell.ts';
import type { System, Way } from '../system.ts';

interface Pupil {
  readonly caster: Adept;
  readonly spell: Spell;
  readonly from: string;
}

function spellField(system: System, fixedWay?: Way) {
  return field.record('Spell', SPELLS, {
    offer: ({ caster }: Pupil, world) =>
      namesOf(withinReach(system, caster, unknownSpells(caster, world), world, fixedWay)),
  });
}

function usualTuition({ caster, spell, from }: Pupil): number {
  if (from !== 'teacher' || caster.gold === undefined) return 0;
  return spell.level === 0 ? 100 : 500 * spell.level;
}

function studyFields(system: System) {
  const studies = ({ caster, spell }: Pupil, world: World) => wayOf(system, caster, spell, world) === 'study';
  return {
    caster: casterField,
    spell: spellField(system),
    from: field.choice('From', ['teacher', 'grimoire', 'scroll'], { default: 'teacher', shown: studies }),
    source: field.name('Which', {
      help: 'The name of the teacher or book. A source that has defeated the caster is remembered.',
      default: ({ from }: Pupil) => `a ${from}`,
      mentions: CREATURE,
      shown: studies,
    }),
    tuition: field.number('Tuition', {
      help: 'Paid whatever the result. Make it 0 for a service or a swap of spells.',
      unit: 'GC',
      default: usualTuition,
      shown: (pupil: Pupil, world) => studies(pupil, world) && pupil.from === 'teacher',
    }),
  };
}

function checkSource(system: System, input: InputOf<ReturnType<typeof studyFields>>, desk: Desk): void {
  const { caster, spell, from, source, tuition } = input;
  if (hasName(failedSources(caster, spell), source)) {
    const reason = `${caster.name} has already failed to learn ${spell.name} from ${source}.`;
    desk.refuse('wfrp1e.learn-retry', reason, 'Find another source, or raise Int.');
  }
  const language = languageOf(spell.type);
  if (from !== 'teacher' && !skillsOf(system, caster, desk).includes(language)) {
    desk.refuse('wfrp1e.grimoire', `Reading it takes ${skillLabel(language)}.`, 'Buy the skill, or find a teacher.');
  }
  const rule = 'wfrp1e.tuition';
  if (tuition > 0) desk.show('tuition', { label: 'Tuition', value: tuition, unit: 'GC', rule });
  if (tuition > (caster.gold ?? Infinity)) {
    desk.refuse(
      rule,
      `The tuition is ${tuition} GC, and ${caster.name} has ${caster.gold}.`,
      'Bargain, or offer a service.',
    );
  }
  const teacher = from === 'teacher' ? findAdept(desk, source) : undefined;
  if (teacher) checkTeacher(teacher, input, desk);
}

function checkTeacher(teacher: Adept, { caster, spell }: Pupil, desk: Desk): void {
  const knows = hasName(teacher.spells, spell.name);
  const unknown = phrase`${person(teacher)} does not know ${spellName(spell)}.`;
  if (teacher.side === 'party') {
    if (!knows) desk.refuse('wfrp1e.learn', inFull(unknown), 'Find another source.');
    return;
  }
  // A refusal would tell the player what a stranger knows.
  const forTheGm = { audience: 'gm', tone: 'warning' } as const;
  if (!knows) desk.note('wfrp1e.learn', unknown, forTheGm);
  if (teacher.race !== caster.race || (teacher.alignment ?? 'neutral') !== (caster.alignment ?? 'neutral')) {
    desk.note(
      'wfrp1e.tuition',
      phrase`${person(teacher)} is of another race or alignment, and may be unwilling.`,
      forTheGm,
    );
  }
}

export function learnAction(system: System) {
  return defineAction({
    id: 'learn',
    title: 'Learn a spell',
    summary: 'An Int test to learn from a teacher or a book. A priest prays for the spell in its place.',
    group: 'learning',
    fields: studyFields(system),
    mainRoll: LEARNING_TEST,
    events: LEARNING_EVENTS,
    plan(input, desk) {
      const way = wayOf(system, input.caster, input.spell, desk);
      const attempt = planAttempt(system, { ...input, conduct: 0 }, way, desk);
      if (way === 'prayer') return attempt;
      checkSource(system, input, desk);
      return { ...attempt, source: input.source, tuition: input.tuition };
    },
    resolve: (attempt, table) => resolveAttempt(system, attempt, table),
    headline: ({ caster, spell }, { success }) =>
      phrase`${person(caster)} ${success ? 'learns' : 'fails to learn'} ${spellName(spell)}`,
  });
}

export function prayAction(system: System) {
  return defineAction({
    id: 'pray',
    title: 'Pray for a spell',
    summary: "A priest's WP test to be granted a spell. The experience is spent only if it is.",
    group: 'learning',
    fields: { caster: casterField, spell: spellField(system, 'prayer'), conduct: conductField() },
    mainRoll: LEARNING_TEST,
    events: LEARNING_EVENTS,
    offered: (world) => anyPriest(system, world),
    plan: (input, desk) => planAttempt(system, input, 'prayer', desk),
    resolve: (attempt, table) => resolveAttempt(system, attempt, table),
    headline: ({ caster, spell }, { success }) =>
      phrase`${person(caster)} ${success ? 'is granted' : 'prays in vain for'} ${spellName(spell)}`,
  });
}
