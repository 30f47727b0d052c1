import { type Desk, hasName, InputError, type Modifier, type World } from '../../../engine/index.ts';
import { reachIn, understands } from '../mage.ts';
import { LESSER_TEACHER } from '../options.ts';
import { MAGES, type Mage, type Spell } from '../records.ts';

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
  const level = teacher ? reachIn(teacher, spell.category) : teacherLevel;
  if (level === undefined) return { label: 'From a book or scroll', value: FROM_WRITING, rule: RULE };
  if (level > spell.level) return { label: `A teacher above level ${spell.level}`, value: 0, rule: RULE };
  return { label: `A teacher not above level ${spell.level}`, value: desk.option(LESSER_TEACHER), rule: RULE };
}

/** Whether the books of a mage's own side hold the spell only in copies that mean nothing, as far as they are at hand. */
export function hasOnlySpoiltCopies({ side }: Mage, spell: Spell, world: World): boolean {
  const books = world.all(MAGES).flatMap((mage) => (mage.side === side ? mage.books : []));
  if (books.some(({ spells, carried }) => carried && hasName(spells, spell.name))) return false;
  return books.some(({ meaningless }) => hasName(meaningless, spell.name));
}
