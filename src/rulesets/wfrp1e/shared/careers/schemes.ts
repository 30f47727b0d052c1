import { entriesOf } from '../ids.ts';
import type { StatChanges } from '../profile.ts';
import { type Career, isSpecialist } from './careers.ts';

const SEASONED = { ws: 10, bs: 10, s: 1, t: 1 };
const MASTER_PRIEST = { ...SEASONED, w: 4, i: 30, dex: 30, ld: 30, int: 30, cl: 30, wp: 30, fel: 30 };
const SECOND_PRIEST = { ...SEASONED, w: 3, i: 20, dex: 10, ld: 10, int: 10, cl: 10, wp: 20, fel: 10 };

/** By level, from the basic career up. Each is a ceiling on all advances taken, not an addition to the one before. */
const SCHEMES = {
  wizard: [
    { w: 1, dex: 10, int: 10, wp: 10 },
    { w: 2, i: 10, int: 10 },
    { ...SEASONED, w: 3, i: 20, dex: 10, ld: 10, int: 20, cl: 10, wp: 10 },
    { ...SEASONED, w: 4, i: 30, dex: 20, ld: 20, int: 30, cl: 20, wp: 20 },
    { ...SEASONED, w: 4, i: 40, dex: 30, ld: 30, int: 30, cl: 30, wp: 30 },
  ],
  alchemist: [
    { w: 1, dex: 10, int: 10 },
    { w: 2, i: 10, dex: 10, int: 10 },
    { ...SEASONED, w: 3, i: 20, dex: 20, ld: 10, int: 20, cl: 10, wp: 10 },
    { ...SEASONED, w: 4, i: 30, dex: 30, ld: 20, int: 30, cl: 20, wp: 20 },
    { ...SEASONED, w: 4, i: 40, dex: 40, ld: 30, int: 30, cl: 30, wp: 30 },
  ],
  cleric: [
    { w: 1, i: 10, cl: 10, wp: 10, fel: 10 },
    { w: 2, i: 10, cl: 10, wp: 10, fel: 10 },
    SECOND_PRIEST,
    { ...SEASONED, w: 4, i: 20, dex: 20, ld: 20, int: 20, cl: 20, wp: 30, fel: 20 },
    MASTER_PRIEST,
  ],
  'druidic-priest': [
    { ws: 10, bs: 10, w: 1, i: 10, int: 10, cl: 10, wp: 10 },
    { w: 2, i: 10, wp: 10 },
    SECOND_PRIEST,
    { ...SEASONED, w: 4, i: 20, dex: 20, ld: 20, int: 30, cl: 20, wp: 20, fel: 20 },
    MASTER_PRIEST,
  ],
} satisfies Record<string, StatChanges[]>;

export function schemeOf(career: Career, level: number): StatChanges {
  return SCHEMES[isSpecialist(career) ? 'wizard' : career][level] ?? {};
}

/** The most that any of some schemes allows of each characteristic. */
export function widestOf(schemes: readonly StatChanges[]): StatChanges {
  const widest: StatChanges = {};
  for (const [stat, most] of schemes.flatMap((scheme) => entriesOf(scheme))) {
    widest[stat] = Math.max(widest[stat] ?? 0, most);
  }
  return widest;
}
