import { type Ratio, ZERO } from './ratio.ts';

/** Gives the face of the next die thrown. */
export type NextFace = (sides: number) => number;

/** How likely each total is, among the throws that share one trait. An end may be infinite. */
export interface Spread<Trait> {
  readonly trait: Trait;
  readonly min: number;
  readonly max: number;
  /** The chance of this trait together with a total of `total` or less. */
  atMost(total: number): Ratio;
}

/**
 * A kind of roll. A throw comes to a total and a trait, which is whatever else the rules see in it:
 * matching faces, say, or a natural 66.
 */
export interface Dice<Trait = undefined> {
  readonly notation: string;
  /** The sides of the dice picked up at first. A die that explodes calls for more. */
  readonly handful: readonly number[];
  read(next: NextFace): { readonly total: number; readonly trait: Trait };
  spreads(): readonly Spread<Trait>[];
  /** The same dice with fewer traits, for quicker odds. What they leave out must bear on no event, nor on a measure in `talliedIn`. */
  readonly outline?: Dice<Trait> | undefined;
}

/** The spread in which `ways[i]` of `throws` equally likely throws come to `first + i`. Neither end of `ways` is 0. */
export function countedSpread<Trait>(
  trait: Trait,
  first: number,
  ways: readonly bigint[],
  throws: bigint,
): Spread<Trait> {
  let sum = 0n;
  const upTo = ways.map((count): Ratio => {
    sum += count;
    return { n: sum, d: throws };
  });
  return {
    trait,
    min: first,
    max: first + ways.length - 1,
    atMost: (total) => upTo[Math.min(total - first, upTo.length - 1)] ?? ZERO,
  };
}
