// Wounds that heal as time passes.
import type { Creature } from '../records.ts';
import type { Table } from '../table.ts';
import type { Passing } from './rules.ts';

/** The party's figures, and every caster. A foe who is down stays down. */
function mending(table: Table): { readonly creature: Creature; readonly needs: number }[] {
  const { time, casters, isDown } = table.ruleSet;
  if (!time.healing || table.round !== undefined) return [];
  return table.creatures().flatMap((creature) => {
    const heals = creature.side === 'party' || (table.kindOfCreature(creature.name) === casters && !isDown?.(creature));
    const needs =
      heals && time.healing?.isHurt(creature, table) ? time.healing.secondsPerWound(creature, table) : undefined;
    return needs === undefined ? [] : { creature, needs };
  });
}

/** The clock's reading at which the next wound heals. */
export function nextHealing(table: Table): number {
  return Math.min(
    ...mending(table).map(({ creature, needs }) => table.now + Math.max(1, needs - (creature.mendedSeconds ?? 0))),
  );
}

/** Moves on the healing of those who are hurt now. Call it before anything else happens in those seconds. */
export function mend(passing: Passing, seconds: number): void {
  const { table } = passing;
  for (const { creature, needs } of mending(table)) {
    const done = (creature.mendedSeconds ?? 0) + seconds;
    table.updateCreature(creature.name, () => ({ mendedSeconds: done < needs ? done : undefined }));
    if (done >= needs) table.ruleSet.time.healing?.healOne(creature.name, passing);
  }
}

/** Time spent on a wound that has since been cured does not count towards the next. */
export function dropSpentMending(table: Table): void {
  const { healing } = table.ruleSet.time;
  if (!healing) return;
  for (const { after } of table.creaturesChanged()) {
    if (after?.mendedSeconds === undefined) continue;
    const needs = healing.isHurt(after, table) ? (healing.secondsPerWound(after, table) ?? Infinity) : 0;
    if (after.mendedSeconds >= needs) table.updateCreature(after.name, () => ({ mendedSeconds: undefined }));
  }
}
