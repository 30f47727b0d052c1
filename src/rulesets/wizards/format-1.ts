import * as z from 'zod';
import { namesOf, phrase, spellName, type Text, titled } from '../../engine/index.ts';
import { KEPT_UP } from './focus/focus.ts';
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
function withNameParts(project: object): object {
  const ours = projectSchema.safeParse(project).data;
  return ours ? { ...project, nameParts: titled(titleInParts(ours), ours.name.length).nameParts } : project;
}

/** A kept-up spell did not say that it needs its caster. */
function withSource(effect: { readonly tags?: readonly string[] }): object {
  return effect.tags?.includes(KEPT_UP) ? { ...effect, endsOn: ['caster-down'] } : effect;
}

export function fromFormat1(_kind: string, record: Readonly<Record<string, unknown>>): object {
  const { projects, effects } = record;
  return {
    ...record,
    ...(Array.isArray(projects) && { projects: projects.map(withNameParts) }),
    ...(Array.isArray(effects) && { effects: effects.map(withSource) }),
  };
}
