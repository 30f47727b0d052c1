import { lazily } from './cache.ts';
import type { Dice, NextFace, Spread } from './dice.ts';
import { TooManyOutcomes } from './errors.ts';
import { add, multiply, ONE, type Ratio, ratio, subtract, ZERO } from './ratio.ts';

const MOST_EXPLOSIONS = 200;

function facesOf(sides: number): number[] {
  return Array.from({ length: sides }, (_, index) => index + 1);
}

function throwExploding(sides: number, from: number, next: NextFace): number {
  let total = 0;
  let face: number;
  do {
    face = next(sides);
    total += face;
  } while (face >= from);
  return total;
}

/** The chance of each total or less. It is exact at any total: only finitely many explosions fit under it. */
function explodingAtMost(sides: number, from: number): (total: number) => Ratio {
  const known = new Map<number, Ratio>();
  const oneFace = ratio(1, sides);
  return function atMost(total): Ratio {
    if (total < 1) return ZERO;
    if (total === Infinity) return ONE;
    if (total > from * MOST_EXPLOSIONS) throw new TooManyOutcomes();
    let chance = known.get(total);
    if (!chance) {
      let ways = ratio(Math.min(total, from - 1), 1);
      for (let face = from; face <= sides && face < total; face++) ways = add(ways, atMost(total - face));
      chance = multiply(ways, oneFace);
      known.set(total, chance);
    }
    return chance;
  };
}

/** One die that is rolled again, and added, for as long as it shows `from` or more. Keep it as a module constant. */
export function exploding(sides: number, from: number = sides): Dice {
  return {
    notation: `d${sides} (again on ${from}${from < sides ? '+' : ''})`,
    handful: [sides],
    read: (next) => ({ total: throwExploding(sides, from, next), trait: undefined }),
    spreads: lazily(() => [{ trait: undefined, min: 1, max: Infinity, atMost: explodingAtMost(sides, from) }]),
  };
}

export interface OpenEnds {
  readonly sides: number;
  /** A first face of this or less has an exploding die taken from it. */
  readonly low: number;
  /** A first face of this or more has an exploding die added. Later dice explode on the same faces. */
  readonly high: number;
  /** First faces that stand as they are. Such a face is the roll's trait. */
  readonly naturals?: readonly number[];
}

/** A die that is open at both ends. Keep it as a module constant. */
export function openEnded({ sides, low, high, naturals = [] }: OpenEnds): Dice<number | undefined> {
  return {
    notation: `open-ended d${sides}`,
    handful: [sides],
    read(next) {
      const first = next(sides);
      if (naturals.includes(first)) return { total: first, trait: first };
      const direction = first <= low ? -1 : first >= high ? 1 : 0;
      return { total: direction ? first + direction * throwExploding(sides, high, next) : first, trait: undefined };
    },
    spreads: lazily(() => [
      ordinarySpread({ sides, low, high, naturals }),
      ...naturals.map((face) => ({
        trait: face,
        min: face,
        max: face,
        atMost: (total: number) => (total >= face ? ratio(1, sides) : ZERO),
      })),
    ]),
  };
}

function ordinarySpread({ sides, low, high, naturals }: Required<OpenEnds>): Spread<undefined> {
  const faces = facesOf(sides).filter((face) => !naturals.includes(face));
  const plainNaturals = naturals.filter((face) => face > low && face < high);
  const oneFace = ratio(1, sides);
  const falling = faces.filter((face) => face <= low);
  const rising = faces.filter((face) => face >= high);
  const furtherAtMost = explodingAtMost(sides, high);
  const known = new Map<number, Ratio>();
  const workOut = (total: number): Ratio => {
    // Every falling roll counts, less those that do not fall far enough.
    const unsure = falling.filter((face) => face - 1 > total);
    const plain = Math.max(0, Math.min(total, high - 1) - low) - plainNaturals.filter((face) => face <= total).length;
    let ways = ratio(plain + falling.length, 1);
    for (const face of unsure) ways = subtract(ways, furtherAtMost(face - total - 1));
    for (const face of rising) if (face < total) ways = add(ways, furtherAtMost(total - face));
    known.set(total, multiply(ways, oneFace));
    return known.get(total) ?? ZERO;
  };
  return { trait: undefined, min: -Infinity, max: Infinity, atMost: (total) => known.get(total) ?? workOut(total) };
}
