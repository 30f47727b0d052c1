import * as z from 'zod';
import {
  hasName,
  LONGEST_PROJECT_NAME,
  namesOf,
  type Project,
  phrase,
  sameName,
  spellName,
  type Text,
  titled,
} from '../../../engine/index.ts';
import { taskSchema } from '../task-schema.ts';

const named = z.array(z.looseObject({ name: z.string().trim() }));

export const titleOfCopy = ({ spell, book }: { spell: string; book: string }): Text =>
  phrase`Copy ${spellName(spell)} into ${book}`;

/** A book that keeps its place on the sheet under a new name has been renamed, and a copy into it goes on. */
export function withBooksFollowed(
  edited: Readonly<Record<string, unknown>>,
  before: { readonly books: readonly { readonly name: string }[]; readonly projects: readonly Project[] },
): object {
  const [old, now] = [namesOf(before.books), namesOf(named.safeParse(edited.books).data ?? [])];
  if (now.length < old.length) return edited;
  const projects = before.projects.map((project) => {
    const task = taskSchema.safeParse(project.task).data;
    if (task?.kind !== 'copy' || hasName(now, task.book)) return project;
    const book = now[old.findIndex((name) => sameName(name, task.book))];
    if (book === undefined || hasName(old, book)) return project;
    return { ...project, ...titled(titleOfCopy({ ...task, book }), LONGEST_PROJECT_NAME), task: { ...task, book } };
  });
  return projects.every((each, place) => each === before.projects[place]) ? edited : { ...edited, projects };
}
