// What a caster's projects are to achieve.

import * as z from 'zod';
import { mentions, type Project, sameName } from '../../../engine/index.ts';
import { statSchema } from '../ids.ts';
import type { Spell } from '../records/spell.ts';

export const taskSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('learn'), spell: mentions('spell'), art: statSchema }),
  z.object({ kind: z.literal('tome'), spell: mentions('spell') }),
  z.object({
    kind: z.literal('move'),
    spell: mentions('spell'),
    into: z.enum(['known', 'recallable']),
    ousted: mentions('spell').optional(),
    /** The GM allowed it with no slot free. */
    overfills: z.boolean().optional(),
  }),
]);

export const taskOf = (project: Project) => taskSchema.safeParse(project.task).data;

export function isWorkOn(project: Project, kind: z.output<typeof taskSchema>['kind'], spell: Spell): boolean {
  const task = taskOf(project);
  return task?.kind === kind && sameName(task.spell, spell.name);
}
