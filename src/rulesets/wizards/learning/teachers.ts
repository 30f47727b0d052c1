import { type Desk, InputError, type Modifier } from '../../../engine/index.ts';
import { levelIn, understands } from '../mage.ts';
import { LESSER_TEACHER } from '../options.ts';
import type { Mage, Spell } from '../records.ts';

const RULE = 'wizards.teacher';
const FROM_WRITING = 2;

interface Lesson {
  readonly spell: Spell;
  readonly teacher: Mage | undefined;
  readonly teacherLevel: number | undefined;
}

/** What the source of a lesson adds to its DC. */
export function sourcePenalty({ spell, teacher, teacherLevel }: Lesson, desk: Desk): Modifier {
  if (teacher && teacherLevel !== undefined) {
    throw new InputError("Give a teacher or a teacher's level, not both.", ['teacherLevel']);
  }
  if (teacher && !understands(teacher, spell.name)) {
    desk.refuse(RULE, `${teacher.name} does not understand ${spell.name}.`, 'Find another teacher, or use a book.');
  }
  const level = teacher ? levelIn(teacher, spell.category) : teacherLevel;
  if (level === undefined) return { label: 'From a book or scroll', value: FROM_WRITING, rule: RULE };
  if (level > spell.level) return { label: `A teacher above level ${spell.level}`, value: 0, rule: RULE };
  return { label: `A teacher not above level ${spell.level}`, value: desk.option(LESSER_TEACHER), rule: RULE };
}
