import type { Row } from '../row.ts';
import { areaSpell } from './area-spell.ts';
import { castingGrid } from './casting-grid.ts';
import { drainForecast } from './drain-forecast.ts';
import { openEnded } from './open-ended.ts';
import { simulation } from './simulation.ts';
import { race, type Workload } from './workload.ts';

export const WORKLOADS: Readonly<Record<string, () => Promise<Workload>>> = {
  'casting-grid': castingGrid,
  'drain-forecast': drainForecast,
  'open-ended': openEnded,
  'area-spell': areaSpell,
  simulation,
};

export async function measure(name: string): Promise<Row[]> {
  const workload = await WORKLOADS[name]?.();
  return workload ? [race(workload)] : [];
}
