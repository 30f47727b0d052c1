import type { Desk, Modifier, Table } from '../../../engine/index.ts';
import { CASTERS, type Caster } from '../records/caster.ts';

const RULE = 'whent.base.development';

export function pointsPerLevel({ stats }: Caster): number {
  return Math.round((stats.ag + stats.co + stats.me + stats.re + stats.sd) / 5);
}

/** Shows a price, and what it leaves of the level's points if they are being counted. */
export function planPayment(caster: Caster, rule: string, reasons: readonly Modifier[], desk: Desk): number {
  const cost = desk.sum('cost', { label: 'Cost', rule, unit: 'DP' }, reasons);
  const points = caster.developmentPoints;
  if (points === undefined) return cost;
  desk.show('left', { label: 'Left this level', value: Math.max(0, points - cost), rule: RULE, unit: 'DP' });
  if (cost > points) {
    desk.refuse(RULE, `It costs ${cost} development points, and ${caster.name} has ${points}.`, 'Go up a level first.');
  }
  return cost;
}

export function pay(table: Table, name: string, cost: number): void {
  table.update(CASTERS, name, ({ developmentPoints: points }) =>
    points === undefined ? {} : { developmentPoints: Math.max(0, points - cost) },
  );
}
