import { cached } from './cache.ts';
import { addWays, bitsFor, eachCount, type Ways } from './ways.ts';

/** The number of ways to pick some dice, in both kinds of number. */
export interface Picks {
  readonly big: bigint;
  readonly small: number;
}

/** How the ways to reach each total are kept while a pool is worked out. */
export interface Counting<Counts extends { readonly first: number } = { readonly first: number }> {
  /** One way to reach 0. */
  start(): Counts;
  /** Adds `more` to some counts or to none, with `points` added to each total and each way taken `picks` times. */
  add(into: Counts | undefined, more: Counts, points: number, picks: Picks): Counts;
  /** The ways to reach `first`, then the next total, and so on. */
  list(counts: Counts): bigint[];
}

const IN_PLAIN_NUMBERS: Counting<{ first: number; ways: number[] }> = {
  start: () => ({ first: 0, ways: [1] }),
  add(counts, more, points, { small }) {
    const first = more.first + points;
    const into = counts ?? { first, ways: [] };
    if (first < into.first) {
      into.ways = Array<number>(into.first - first)
        .fill(0)
        .concat(into.ways);
      into.first = first;
    }
    const { ways } = into;
    const shift = first - into.first;
    while (ways.length < shift + more.ways.length) ways.push(0);
    for (let at = 0; at < more.ways.length; at++)
      ways[at + shift] = (ways[at + shift] ?? 0) + (more.ways[at] ?? 0) * small;
    return into;
  },
  list: ({ ways }) => ways.map((count) => BigInt(count)),
};

const inDigitsOf = cached(
  (bits: number): Counting<Ways> => ({
    start: () => ({ first: 0, digits: 1n }),
    add(into, { first, digits }, points, { big }) {
      const more = big === 1n ? digits : digits * big;
      if (!into) return { first: first + points, digits: more };
      addWays(into, first + points, more, bits);
      return into;
    },
    list: (ways) => eachCount(ways, bits),
  }),
);

/** Plain numbers are exact, and several times quicker, for up to 15 ten-sided dice. */
export function countingFor(throws: bigint): Counting {
  return throws <= Number.MAX_SAFE_INTEGER ? IN_PLAIN_NUMBERS : inDigitsOf(bitsFor(throws));
}
