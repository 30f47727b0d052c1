import * as z from 'zod';
import { ADVANCED, casterKind, oneOf, sumOf } from '../../engine/index.ts';
import { adeptFields } from '../wfrp1e/shared/adept.ts';
import { woundsAndProfile } from '../wfrp1e/shared/body.ts';
import {
  CAREERS,
  careerFollowed,
  highestLevel,
  isPriestly,
  isSpecialist,
  levelsSchema,
  SPECIALITIES,
  TOP_LEVEL,
} from '../wfrp1e/shared/careers/careers.ts';
import { countSchema } from '../wfrp1e/shared/ids.ts';
import { HIGHEST_STAT } from '../wfrp1e/shared/profile.ts';
import { spellTypeSchema } from '../wfrp1e/shared/spells/spell.ts';
import { bandOf, raceModifiers } from './power.ts';

export const CALLINGS = ['wizard', 'alchemist', 'cleric', 'druidic-priest'] as const;
type Calling = (typeof CALLINGS)[number];

const written = z.strictObject({
  ...adeptFields,
  career: oneOf([...CAREERS, 'hedge-wizard'], {
    priest: 'cleric',
    druid: 'druidic-priest',
    demonologist: 'daemonologist',
  })
    .optional()
    .describe("A specialist's title makes a wizard with that field. Left out, a wizard."),
  rank: z.int().min(1).max(TOP_LEVEL).optional().describe('The power level risen to. Left out, as high as WP allows.'),
  drain: countSchema(HIGHEST_STAT).default(0).describe('The points lost to casting.'),
  field: spellTypeSchema.optional().describe("A wizard's chosen type. Left out, the type of most of their spells."),
  hedge: z.boolean().optional().describe('A hedge wizard.').meta(ADVANCED),
  careers: levelsSchema.optional().describe('Career levels, for the alternate rule that keeps them.').meta(ADVANCED),
  /** Seconds on the campaign's clock. */
  lastRiseAt: z.int().optional().meta({ managed: true }),
});

/** A caster may be written with a career and a rank, or with the old levels. Each fills in the other. */
function completed(caster: z.output<typeof written>) {
  const given = caster.career ?? careerFollowed(caster.careers ?? {}, undefined) ?? 'wizard';
  const title = given === 'hedge-wizard' ? 'wizard' : given;
  const career: Calling = isSpecialist(title) ? 'wizard' : title;
  const band = bandOf(caster.profile.wp + (isPriestly(career) ? 0 : sumOf(raceModifiers(caster.race))));
  const rank = caster.rank ?? Math.max(1, highestLevel(caster.careers ?? {}) ?? band);
  return {
    ...caster,
    ...woundsAndProfile(caster),
    ...(isSpecialist(title) && { field: caster.field ?? SPECIALITIES[title] }),
    ...(given === 'hedge-wizard' && { hedge: true }),
    career,
    rank,
    careers: caster.careers ?? { [title]: rank },
  };
}

export const CASTERS = casterKind(written.transform(completed));

export type Caster = ReturnType<typeof completed>;
