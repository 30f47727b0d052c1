import * as z from 'zod';
import { ADVANCED, casterKind, shown } from '../../engine/index.ts';
import { adeptFields } from './shared/adept.ts';
import { woundsAndProfile } from './shared/body.ts';
import {
  activeLevels,
  type Career,
  highestLevel,
  isPriestly,
  type Levels,
  levelsSchema,
} from './shared/careers/careers.ts';
import { countSchema, entriesOf } from './shared/ids.ts';

export const MOST_POINTS = 100_000;
const points = countSchema(MOST_POINTS);

export function hasHalfPoints(race: string): boolean {
  return race === 'dwarf' || race === 'halfling';
}

/** The dice that a level of a career adds to the Power Level. */
export function pointDice(career: Career, level: number, half: boolean): { count: number; sides: number } {
  if (isPriestly(career)) return { count: level === 0 ? 0 : 2, sides: 8 };
  const stage = career === 'alchemist' ? level - 1 : level;
  const count = stage < 0 ? 0 : stage === 0 ? 2 : 4;
  return { count: half ? count / 2 : count, sides: 4 };
}

/** What average dice would have given on the way to the highest level. */
export function usualPowerLevel(careers: Levels, race: string): number {
  const [career, top] = entriesOf(careers).find(([, level]) => level === highestLevel(careers)) ?? [];
  if (career === undefined || top === undefined) return 0;
  const gains = Array.from({ length: top + 1 }, (_, level) => pointDice(career, level, hasHalfPoints(race)));
  return Math.round(gains.reduce((sum, { count, sides }) => sum + (count * (sides + 1)) / 2, 0));
}

const ownFields = shown({
  careers: levelsSchema.prefault({ wizard: 1 }),
  powerLevel: points.optional().describe('The most magic points. Left out, what average dice would give.'),
  magicPoints: points.optional().describe('Left out, they are full.'),
  itemPoints: points.default(0).describe('One-use points from items, which are spent first.').meta(ADVANCED),
  /** The part of the Power Level that came from a deity, and goes if the faith does. */
  priestPoints: points.default(0).meta({ managed: true }),
});

export const CASTERS = casterKind(
  z.strictObject({ ...adeptFields, ...ownFields }).transform((caster) => {
    const usual = Math.max(
      caster.magicPoints ?? 0,
      usualPowerLevel(activeLevels(caster.careers, caster.faithLost), caster.race),
    );
    const powerLevel = caster.powerLevel ?? usual;
    const magicPoints = caster.magicPoints ?? powerLevel;
    return { ...caster, ...woundsAndProfile(caster), powerLevel, magicPoints };
  }),
);

export type Caster = z.output<typeof CASTERS.schema>;
