import type { Step, TableStep } from '../../engine/steps.ts';
import { phrase } from '../../engine/text.ts';
import { type Cast, rollAmount, type Subject, sayOf } from '../run.ts';

/** Rolls on a step's rows, and gives the steps of the one that comes up. */
export function runTable(
  { dice, rows, name: title = 'Table' }: TableStep,
  cast: Cast,
  subject: Subject,
): readonly Step[] {
  const { name, steps } = rollAmount(cast, 'table', title, dice, subject).row(rows);
  if (name !== undefined) sayOf(cast, subject, phrase`gets: ${name}.`);
  return steps;
}
