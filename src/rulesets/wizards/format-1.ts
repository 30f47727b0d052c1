import * as z from 'zod';
import { namesOf, phrase, spellName, type Text, titled } from '../../engine/index.ts';
import { spellList } from './mage.ts';
import { taskSchema } from './task-schema.ts';

const projectSchema = z.object({ name: z.string(), task: taskSchema });

function titleInParts({ name, task }: z.output<typeof projectSchema>): Text {
  if (task.kind === 'relearn') return phrase`Relearn ${spellName(task.spell)}`;
  if (task.kind === 'copy') return phrase`Copy ${spellName(task.spell)} into ${task.book}`;
  if (task.kind !== 'fill' || task.spells.length === 0) return name;
  const [deed = name] = name.split(' (');
  return phrase`${deed} (${spellList(namesOf(task.spells))})`;
}

/** A project's name was one string, which could not follow the spells in it. */
export function fromFormat1(_kind: string, record: Readonly<Record<string, unknown>>): object {
  if (!Array.isArray(record.projects)) return record;
  const projects = record.projects.map((project) => {
    const ours = projectSchema.safeParse(project).data;
    return ours ? { ...project, nameParts: titled(titleInParts(ours), ours.name.length).nameParts } : project;
  });
  return { ...record, projects };
}
