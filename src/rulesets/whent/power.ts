import { effectModifiers, type Modifier, sumOf, type Table, type World } from '../../engine/index.ts';
import { drawsOnRival, isArcanist, raceOf, rankBonus, skillBonuses, statModifier } from './background.ts';
import { drawingSkill, nameOf, SOURCES, type Source, type StatId } from './ids.ts';
import { usableRanks } from './limits/ranks.ts';
import { ARCANE_PROGRESSION } from './options.ts';
import { CASTERS, type Caster } from './records/caster.ts';

export const DRAWING_STATS: Readonly<Record<Source, readonly StatId[]>> = {
  divine: ['em', 'pr'],
  mundane: ['em', 'pr', 'sd'],
  arcane: ['in', 'pr', 'sd'],
};

export interface Pool {
  readonly source: Source;
  readonly max: number;
  /** What can be drawn from it now, under the shared total. */
  readonly usable: number;
  readonly reasons: readonly Modifier[];
}

export interface Power {
  readonly max: number;
  readonly current: number;
  readonly pools: Readonly<Record<Source, Pool>>;
}

function progressionOf(source: Source, caster: Caster, world: World): readonly number[] {
  const race = raceOf(caster, world);
  if (source !== 'arcane') return race[source];
  return race.arcane && world.option(ARCANE_PROGRESSION) ? race.arcane : race.essence;
}

function poolReasons(source: Source, caster: Caster, world: World, art?: string): Modifier[] {
  const skill = drawingSkill(source);
  const ranks = usableRanks(skill, { caster, world, art });
  if (ranks === 0 || (source === 'arcane' && !isArcanist(caster, world))) return [];
  const value = rankBonus(ranks, [0, ...progressionOf(source, caster, world)]);
  const reasons = [
    { label: `${nameOf(skill)} ${ranks}`, value, rule: 'whent.draw.skills' },
    statModifier(caster, DRAWING_STATS[source], 'whent.base.pp', world),
  ];
  reasons.push(...skillBonuses(caster, skill, 'whent.base.pp', world), ...effectModifiers(caster, skill));
  if (source !== 'divine') return reasons;
  if (drawsOnRival(caster, art)) {
    const value = caster.pact?.piety;
    return value ? [...reasons, { label: 'Piety with the patron', value, rule: 'whent.piety' }] : reasons;
  }

  const { multiplier } = caster.favour;
  const favoured = Math.round(sumOf(reasons) * multiplier) - sumOf(reasons);
  if (multiplier !== 1) reasons.push({ label: `Favour ×${multiplier}`, value: favoured, rule: 'whent.piety.favour' });
  if (caster.piety !== 0) reasons.push({ label: 'Piety', value: caster.piety, rule: 'whent.piety' });
  return reasons;
}

export const spentInAll = ({ spent }: Caster) => spent.mundane + spent.divine + spent.arcane;

/** Three pools under one total, which is the largest of them. A priest with a rival pact has other Divine power for its arts. */
export function powerOf(caster: Caster, world: World, art?: string): Power {
  const sizes = SOURCES.map((source) => {
    const reasons = poolReasons(source, caster, world, art);
    return { source, reasons, max: Math.max(0, sumOf(reasons)) };
  });
  const max = Math.max(...sizes.map((size) => size.max));
  const current = Math.max(0, max - spentInAll(caster));
  const pools = {} as Record<Source, Pool>;
  for (const { source, reasons, max } of sizes) {
    pools[source] = { source, reasons, max, usable: Math.max(0, Math.min(max - caster.spent[source], current)) };
  }
  return { max, current, pools };
}

export function largestPool({ pools }: Power): Pool {
  return Object.values(pools).reduce((largest, pool) => (pool.max > largest.max ? pool : largest));
}

/** Takes points from a source, as far as it has them, and says how many that was. */
export function spendPower(table: Table, name: string, source: Source, points: number, art?: string): number {
  const taken = Math.min(points, powerOf(table.get(CASTERS, name), table, art).pools[source].usable);
  if (taken > 0) table.update(CASTERS, name, ({ spent }) => ({ spent: { ...spent, [source]: spent[source] + taken } }));
  return taken;
}
