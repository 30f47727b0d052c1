import { type Desk, labelOf, type Modifier, sumOf, type Table, type World } from '../../engine/index.ts';
import { type Body, statReasons } from '../wfrp1e/shared/body.ts';
import { activeLevels, type Career, highestLevel, isPriestly } from '../wfrp1e/shared/careers/careers.ts';
import { levelledTraining } from '../wfrp1e/shared/careers/levelled.ts';
import { HIGHEST_STAT, type StatId, totalOf } from '../wfrp1e/shared/profile.ts';
import type { System } from '../wfrp1e/shared/system.ts';
import { CASTERS, type Caster } from './caster.ts';
import { ALT_LEVELS, STRICT_RACIAL_MINIMUM } from './options.ts';
import { drainModifiers, FLOOR, raceModifiers } from './power.ts';
import { oldSchemes } from './schemes.ts';
import { bandFor, RANKS } from './training.ts';

const OLD_LEVELS = levelledTraining(oldSchemes);
const LEAST_WP = 30;
const PRINTED_MINIMUMS = new Map([
  ['halfling', 40],
  ['dwarf', 50],
]);

function drainedReasons(body: Body & { readonly drain?: number }, stat: StatId): Modifier[] {
  const rested = statReasons(body, stat);
  return body.drain ? [...rested, ...drainModifiers(stat, totalOf(rested), body.drain)] : rested;
}

export function willPowerOf(caster: Caster): number {
  return totalOf(drainedReasons(caster, 'wp'));
}

export function powerLevelOf(caster: Caster, world: World): number {
  if (world.option(ALT_LEVELS)) return highestLevel(activeLevels(caster.careers, caster.faithLost)) ?? 0;
  return Math.min(caster.rank, bandFor(caster, willPowerOf(caster)));
}

/** The drain that a caster can still take without collapsing. */
function spare(caster: Caster): number {
  return Math.max(0, willPowerOf(caster) - FLOOR);
}

function spend(table: Table, name: string, points: number): void {
  table.update(CASTERS, name, (caster) => ({
    drain: Math.min(HIGHEST_STAT, caster.drain + Math.min(points, spare(caster))),
  }));
}

function restore(table: Table, name: string, points: number): number {
  const lifted = Math.min(points, table.get(CASTERS, name).drain);
  if (lifted > 0) table.update(CASTERS, name, ({ drain }) => ({ drain: drain - lifted }));
  return lifted;
}

function checkCareer({ name, race, profile }: Caster, career: Career, desk: Desk): void {
  if (isPriestly(career)) return;
  const implied = LEAST_WP - sumOf(raceModifiers(race));
  const least = desk.option(STRICT_RACIAL_MINIMUM) ? implied : (PRINTED_MINIMUMS.get(race) ?? LEAST_WP);
  if (profile.wp >= least) return;
  const reason = `${labelOf(race)} magicians need WP ${least}, and ${name} has ${profile.wp}.`;
  desk.refuse('magick.eligibility', reason, 'Raise WP, or choose a priestly career.');
}

export const DRAIN: System<Caster> = {
  unit: 'drain',
  regained: 'drain lifted',
  rules: {
    cost: 'magick.drain',
    armour: 'magick.armour',
    enhance: 'magick.enhance',
    resist: 'magick.enhance',
    meditation: 'magick.recover',
  },
  training: (world) => (world.option(ALT_LEVELS) ? OLD_LEVELS : RANKS),
  levelOf: (caster, world) => Math.max(1, powerLevelOf(caster, world)),
  statReasons: drainedReasons,
  spare,
  mayResist: (caster, world) => !caster.faithLost || DRAIN.training(world).careers(caster).length > 0,
  spend,
  room: ({ drain }) => drain,
  restore,
  checkCareer,
};
