import { hindranceTo } from '../../effects/index.ts';
import { type Project, person, phrase, sameName, type Text, type World } from '../../engine/index.ts';
import { bookAtHandWith } from './books/pages.ts';
import { lackOfFocus } from './focus/focus.ts';
import { isDown, knowledgeCap, knowledgeOf } from './mage.ts';
import { RELEARN_NEEDS_BOOK } from './options.ts';
import type { Mage } from './records.ts';
import { isWaived, type Task, taskOf } from './tasks.ts';
import { VOCABULARY } from './vocabulary.ts';

function toRelearning(mage: Mage, { spell }: Task<'relearn'>, world: World): Text | undefined {
  const lacksBook = world.option(RELEARN_NEEDS_BOOK) && !bookAtHandWith(mage, spell);
  return lacksBook ? phrase`${person(mage)} has no copy of it at hand` : undefined;
}

function toTask(mage: Mage, project: Project, world: World): Text | undefined {
  const task = taskOf(project);
  if (task?.kind === 'fill') return knowledgeOf(mage) === 0 ? phrase`${person(mage)} has no magic` : lackOfFocus(mage);
  if (task?.kind === 'relearn') return toRelearning(mage, task, world);
  if (task?.kind === 'copy' && mage.books.some(({ name, carried }) => !carried && sameName(name, task.book))) {
    return `${task.book} is out of reach`;
  }
  if (task?.kind !== 'train' || task.gain !== 'arcane-knowledge') return undefined;
  const beyond = mage.arcaneKnowledge + task.amount > knowledgeCap(mage.int);
  return beyond ? `Intelligence ${mage.int} does not allow it` : undefined;
}

/** What it took to start long work must hold for as long as the work goes on, unless the GM waived it at the start. */
export function hindrance(mage: Mage, project: Project, world: World): Text | undefined {
  if (isWaived(project)) return undefined;
  const { condition } = hindranceTo(VOCABULARY, mage, 'acting') ?? {};
  if (condition) return phrase`${person(mage)} is ${condition.label.toLowerCase()}`;
  return isDown(mage) ? phrase`${person(mage)} is down` : toTask(mage, project, world);
}
