import { hasCondition } from '../../../effects/index.ts';
import type { Desk, Table, World } from '../../../engine/index.ts';
import type { Refusal } from '../../../engine/report.ts';
import { HALF_ACTIONS_A_ROUND } from '../casting-time.ts';
import { CASTERS, type Caster } from '../records/creatures.ts';
import { UNITS } from '../steps/vocabulary.ts';

/** The half actions that went on magic in this round of a fight, or in an earlier one. */
export function spentBy({ spent }: Caster, world: World, roundsAgo = 0): number {
  const at = world.now - roundsAgo * UNITS.roundSeconds;
  return world.round !== undefined && spent?.at === at ? spent.halfActions : 0;
}

export function checkRoundHolds(
  caster: Caster,
  halfActions: number,
  fix: string,
  desk: Desk,
  instead?: Refusal['instead'],
): void {
  const slowed = desk.round !== undefined && hasCondition(caster, 'slowed');
  const spent = spentBy(caster, desk) + Number(slowed);
  if (spent === 0 || spent + halfActions <= HALF_ACTIONS_A_ROUND) return;
  const left = spent < HALF_ACTIONS_A_ROUND ? 'only a half action' : 'no action';
  desk.refuse(
    'wfrp2e.time',
    `${caster.name} has ${left} left this round.`,
    fix,
    spent < HALF_ACTIONS_A_ROUND ? instead : undefined,
  );
}

export function spendActions(table: Table, name: string, halfActions: number): void {
  if (table.round === undefined) return;
  table.update(CASTERS, name, (caster) => ({
    spent: { at: table.now, halfActions: Math.min(HALF_ACTIONS_A_ROUND, spentBy(caster, table) + halfActions) },
  }));
}
