import { cached, lazily } from './cache.ts';
import { countedSpread, type Dice, type Spread } from './dice.ts';
import { InputError, TooManyOutcomes } from './errors.ts';
import { MOST_DICE } from './notation.ts';

const MOST_WORK = 5_000_000;
const COST_OF_A_STEP = 10;

/**
 * What the rules see in a handful of like dice. It is folded over the faces from lowest to highest,
 * so the odds branch on what matters and not on every throw. States and traits are plain JSON.
 */
export interface PoolSummary<State, Trait> {
  readonly sides: number;
  readonly start: State;
  /** Takes in one face that shows, `counts[g]` times in group `g`. Returns the new state and the points scored. */
  step(state: State, face: number, counts: readonly number[]): readonly [state: State, points: number];
  trait(state: State): Trait;
}

/**
 * Makes pools with one summary: `sets(4)` is four dice, and `sets(3, 1)` three dice and one that the summary
 * tells apart from them. Keep the returned function as a module constant, since it holds the cache.
 */
export function definePool<State, Trait>(summary: PoolSummary<State, Trait>): (...groups: number[]) => Dice<Trait> {
  const bySizes = cached((sizes: string) => poolOf(summary, sizes.split(',').map(Number)));
  return (...groups) => bySizes(groups.join());
}

function poolOf<State, Trait>(summary: PoolSummary<State, Trait>, groups: readonly number[]): Dice<Trait> {
  const { sides } = summary;
  const size = groups.reduce((sum, count) => sum + count, 0);
  if (size > MOST_DICE) throw new InputError(`${size} dice are too many: the limit is ${MOST_DICE}.`);
  return {
    notation: groups
      .filter((count) => count > 0)
      .map((count) => `${count}d${sides}`)
      .join(' and '),
    handful: Array.from({ length: size }, () => sides),
    read(next) {
      const countsByFace: (number[] | undefined)[] = [];
      groups.forEach((count, group) => {
        for (let die = 0; die < count; die++) {
          const face = next(sides);
          const counts = countsByFace[face] ?? groups.map(() => 0);
          counts[group] = (counts[group] ?? 0) + 1;
          countsByFace[face] = counts;
        }
      });
      let state = summary.start;
      let total = 0;
      countsByFace.forEach((counts, face) => {
        if (!counts) return;
        const [after, points] = summary.step(state, face, counts);
        state = after;
        total += points;
      });
      return { total, trait: summary.trait(state) };
    },
    spreads: lazily(() => spreadsOf(summary, groups, BigInt(sides) ** BigInt(size))),
  };
}

/** The throws that agree so far: the dice not yet given a face, the state, and the ways to reach each total. */
interface Partway<State> {
  readonly left: readonly number[];
  readonly state: State;
  readonly waysByTotal: Map<number, bigint>;
}

function spreadsOf<State, Trait>(
  summary: PoolSummary<State, Trait>,
  groups: readonly number[],
  throws: bigint,
): Spread<Trait>[] {
  let partways: Partway<State>[] = [{ left: groups, state: summary.start, waysByTotal: new Map([[0, 1n]]) }];
  let work = 0;
  for (let face = 1; face <= summary.sides; face++) {
    for (const { left, waysByTotal } of partways) {
      work += left.reduce((splits, count) => splits * (count + 1), waysByTotal.size + COST_OF_A_STEP);
    }
    if (work > MOST_WORK) throw new TooManyOutcomes();
    partways = withFace(summary, partways, face);
  }

  const byTrait = new Map<string, { trait: Trait; waysByTotal: Map<number, bigint> }>();
  for (const { state, waysByTotal } of partways) {
    const trait = summary.trait(state);
    const key = JSON.stringify([trait]);
    const merged = byTrait.get(key) ?? { trait, waysByTotal: new Map<number, bigint>() };
    byTrait.set(key, merged);
    addWays(merged.waysByTotal, waysByTotal, 0, 1n);
  }
  return [...byTrait.values()].map(({ trait, waysByTotal }) => {
    const first = Math.min(...waysByTotal.keys());
    const length = Math.max(...waysByTotal.keys()) - first + 1;
    const ways = Array.from({ length }, (_, index) => waysByTotal.get(first + index) ?? 0n);
    return countedSpread(trait, first, ways, throws);
  });
}

function withFace<State>(
  summary: PoolSummary<State, unknown>,
  partways: readonly Partway<State>[],
  face: number,
): Partway<State>[] {
  const merged = new Map<string, Partway<State>>();
  for (const before of partways) {
    for (const { counts, ways } of splits(before.left, face === summary.sides)) {
      const [state, points] = counts.some(Boolean) ? summary.step(before.state, face, counts) : [before.state, 0];
      const left = before.left.map((count, group) => count - (counts[group] ?? 0));
      const key = JSON.stringify([left, state]);
      const after = merged.get(key) ?? { left, state, waysByTotal: new Map<number, bigint>() };
      merged.set(key, after);
      addWays(after.waysByTotal, before.waysByTotal, points, ways);
    }
  }
  return [...merged.values()];
}

function addWays(into: Map<number, bigint>, from: Map<number, bigint>, points: number, times: bigint): void {
  for (const [total, ways] of from) into.set(total + points, (into.get(total + points) ?? 0n) + ways * times);
}

/** Each way to give this face to some of the dice left. The last face must take them all. */
function splits(left: readonly number[], last: boolean): { counts: readonly number[]; ways: bigint }[] {
  if (last) return [{ counts: left, ways: 1n }];
  let found = [{ counts: [] as readonly number[], ways: 1n }];
  for (const size of left) {
    found = found.flatMap(({ counts, ways }) => {
      let picks = 1n;
      return Array.from({ length: size + 1 }, (_, count) => {
        if (count > 0) picks = (picks * BigInt(size - count + 1)) / BigInt(count);
        return { counts: [...counts, count], ways: ways * picks };
      });
    });
  }
  return found;
}
