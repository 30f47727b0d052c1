import type { Creature } from './records.ts';
import type { World } from './world.ts';

/** Whether the players do not know that a creature is there. */
export function isUnseen({ name, side, hidden, revealed }: Creature, world: World): boolean {
  return hidden || (side !== 'party' && !revealed && !!world.ruleSet.map?.isOutOfSight?.(name, world));
}
