// What a caster's projects are to achieve.
import * as z from 'zod';
import { type Project, sameName } from '../../../engine/index.ts';
import type { Spell } from '../records/spell.ts';

const taskSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('learn'), spell: z.string(), art: z.string() }),
  z.object({ kind: z.literal('tome'), spell: z.string() }),
  z.object({
    kind: z.literal('move'),
    spell: z.string(),
    into: z.enum(['known', 'recallable']),
    ousted: z.string().optional(),
    /** The GM allowed it with no slot free. */
    overfills: z.boolean().optional(),
  }),
]);

export const taskOf = (project: Project) => taskSchema.safeParse(project.task).data;

export function isWorkOn(project: Project, kind: z.output<typeof taskSchema>['kind'], spell: Spell): boolean {
  const task = taskOf(project);
  return task?.kind === kind && sameName(task.spell, spell.name);
}
