import * as z from 'zod';
import { capitalised, type Modifier, sumOf } from '../../../engine/index.ts';
import { countSchema, recordOf } from './ids.ts';

export const STATS = ['m', 'ws', 'bs', 's', 't', 'w', 'i', 'a', 'dex', 'ld', 'int', 'cl', 'wp', 'fel'] as const;
export type StatId = (typeof STATS)[number];
export type Profile = Record<StatId, number>;
export type StatChanges = Partial<Profile>;

export const STAT_LABELS = recordOf(STATS, (stat) =>
  stat.length < 3 && stat !== 'ld' && stat !== 'cl' ? stat.toUpperCase() : capitalised(stat),
);

export const USUAL_WOUNDS = 6;
const PLAIN_DEFAULTS: StatChanges = { m: 4, s: 3, t: 3, w: USUAL_WOUNDS, a: 1 };
const USUAL_PERCENTAGE = 30;
export const HIGHEST_STAT = 1000;

function isPercentage(stat: StatId): boolean {
  return PLAIN_DEFAULTS[stat] === undefined;
}

/** What one advance adds. */
export function stepOf(stat: StatId): number {
  return isPercentage(stat) ? 10 : 1;
}

const scoreOf = (stat: StatId) =>
  countSchema(HIGHEST_STAT)
    .default(PLAIN_DEFAULTS[stat] ?? USUAL_PERCENTAGE)
    .meta({ title: STAT_LABELS[stat] });

export const profileSchema = z
  .strictObject({ ...recordOf(STATS, scoreOf), w: countSchema(HIGHEST_STAT).optional().meta({ title: 'W' }) })
  .prefault({})
  .describe('Characteristics as they stand, advances included.');

export const statChangesSchema = z.partialRecord(z.enum(STATS), z.int().min(-HIGHEST_STAT).max(HIGHEST_STAT));

/** The profile with one characteristic moved for good. */
export function shifted(profile: Profile, stat: StatId, by: number): Profile {
  return { ...profile, [stat]: Math.min(HIGHEST_STAT, Math.max(0, profile[stat] + by)) };
}

/** A characteristic from its reasons. Nothing takes one under 0. */
export function totalOf(reasons: readonly Modifier[]): number {
  return Math.max(0, Math.round(sumOf(reasons)));
}

/** The same number of steps on every characteristic: +1 and +10, say. */
export function everyStat(steps: number): Profile {
  return recordOf(STATS, (stat) => steps * stepOf(stat));
}
