import { idOf, type World } from '../../../engine/index.ts';
import { skillsOf } from '../characteristics.ts';
import type { Caster } from '../records/creatures.ts';
import { HIGHEST_MAGIC } from '../records/schemas.ts';
import { CAREERS } from '../tables/careers.ts';

export const USUAL_PRICE = 100;
export const WILL_POWER_STEP = 5;
const MOST_WILL_POWER = 40;

export const MAGICAL_SKILLS = ['channelling', 'magical-sense', 'speak-arcane-language'] as const;
/** A skill is taken once, and mastered twice. */
export const MOST_TIMES = 3;

export const timesTaken = (caster: Caster, skill: string) => skillsOf(caster).filter((each) => each === skill).length;

/** The most that a career allows. One that is not in the table allows as much as any. */
export function limitsOf({ career }: Pick<Caster, 'career'>, world: World) {
  const row = career ? world.rows(CAREERS).find((each) => each.career === idOf(career)) : undefined;
  return { magic: row?.magic ?? HIGHEST_MAGIC, willPower: row?.willPower ?? MOST_WILL_POWER };
}
