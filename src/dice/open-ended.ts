import { lazily } from './cache.ts';
import type { Dice, NextFace, Spread } from './dice.ts';
import { TooManyOutcomes } from './errors.ts';
import { add, multiply, ONE, type Ratio, ratio, subtract, ZERO } from './ratio.ts';

const MOST_EXPLOSIONS = 200;

function facesBetween(first: number, last: number): number[] {
  return Array.from({ length: last - first + 1 }, (_, index) => first + index);
}

export function throwExploding(sides: number, from: number, next: NextFace): number {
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
  const plainAtMost = (total: number): Ratio => ({ n: BigInt(Math.min(total, from - 1)), d: oneFace.d });
  return function atMost(total): Ratio {
    if (total < 1) return ZERO;
    if (total === Infinity) return ONE;
    if (total > from * MOST_EXPLOSIONS) throw new TooManyOutcomes();
    let chance = known.get(total);
    if (!chance) {
      let further = ZERO;
      for (let face = from; face <= sides && face < total; face++) further = add(further, atMost(total - face));
      chance = further === ZERO ? plainAtMost(total) : add(plainAtMost(total), multiply(further, oneFace));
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
  const isOrdinary = (face: number) => !naturals.includes(face);
  const plainNaturals = naturals.filter((face) => face > low && face < high);
  const oneFace = ratio(1, sides);
  const falling = facesBetween(1, low).filter(isOrdinary);
  const rising = facesBetween(high, sides).filter(isOrdinary);
  const furtherAtMost = explodingAtMost(sides, high);
  const known = new Map<number, Ratio>();
  const workOut = (total: number): Ratio => {
    // Every falling roll counts, less those that do not fall far enough.
    let whole = Math.max(0, Math.min(total, high - 1) - low) + falling.length;
    for (const face of plainNaturals) if (face <= total) whole -= 1;
    let short = ZERO;
    let risen = ZERO;
    for (const face of falling) if (face - 1 > total) short = add(short, furtherAtMost(face - total - 1));
    for (const face of rising) if (face < total) risen = add(risen, furtherAtMost(total - face));
    const chance = multiply(subtract(add({ n: BigInt(whole), d: 1n }, risen), short), oneFace);
    known.set(total, chance);
    return chance;
  };
  return { trait: undefined, min: -Infinity, max: Infinity, atMost: (total) => known.get(total) ?? workOut(total) };
}
