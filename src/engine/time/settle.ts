import type { Effect } from '../lasting.ts';
import type { Table } from '../table.ts';
import { endEffects } from './effects.ts';
import { dropSpentMending } from './healing.ts';
import { latestEndOf } from './turns.ts';

/**
 * Settles what follows from any action, whether a spell, an edit, an import or the clock. Undo and redo need none:
 * they are refused unless every later entry would have gone the same way.
 */
export function settle(table: Table): void {
  if (table.changes.size === 0) return;
  const isOver = (effect: Effect) => (latestEndOf(effect, table) ?? Infinity) <= table.now;
  for (const { after } of table.creaturesChanged())
    if (after?.effects.some(isOver)) endEffects(table, after.name, isOver);
  table.ruleSet.lasting?.settle(table);
  dropSpentMending(table);
}
