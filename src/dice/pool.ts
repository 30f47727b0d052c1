import { cached, lazily } from './cache.ts';
import type { Dice } from './dice.ts';
import { InputError } from './errors.ts';
import { MOST_DICE } from './notation.ts';
import { PoolSpreads } from './pool-spreads.ts';
import { PoolStates, type PoolSummary, unitOf } from './pool-states.ts';

/** What all the pools of one summary have in common, if they have as many groups. */
interface Shared<State, Trait> {
  readonly states: PoolStates<State, Trait>;
  readonly spreads: PoolSpreads<State, Trait>;
}

/**
 * Makes pools with one summary: `sets(4)` is four dice, and `sets(3, 1)` three dice and one that the summary
 * tells apart from them. Keep the returned function as a module constant, since it holds the cache.
 */
export function definePool<State, Trait>(summary: PoolSummary<State, Trait>): (...groups: number[]) => Dice<Trait> {
  const sharedBy = cached((groups: number): Shared<State, Trait> => {
    const states = new PoolStates(summary, groups);
    return { states, spreads: new PoolSpreads(states, summary.sides, groups) };
  });
  const bySizes = cached((sizes: number | string) => {
    const groups = String(sizes).split(',').map(Number);
    return poolOf(
      summary.sides,
      groups,
      lazily(() => sharedBy(groups.length)),
    );
  });
  return (...groups) => bySizes(groups.length === 1 ? (groups[0] ?? 0) : groups.join());
}

function poolOf<State, Trait>(
  sides: number,
  groups: readonly number[],
  shared: () => Shared<State, Trait>,
): Dice<Trait> {
  const size = groups.reduce((sum, count) => sum + count, 0);
  if (size > MOST_DICE) throw new InputError(`${size} dice are too many: the limit is ${MOST_DICE}.`);
  // What each die adds to the packed counts of the face that it shows.
  const units: number[] = [];
  const parts: string[] = [];
  groups.forEach((count, group) => {
    if (count > 0) parts.push(`${count}d${sides}`);
    for (let die = 0; die < count; die++) units.push(unitOf(group));
  });
  const countsByFace = Array<number>(sides + 1).fill(0);
  return {
    notation: parts.join(' and '),
    handful: units.map(() => sides),
    read(next) {
      for (let face = 1; face <= sides; face++) countsByFace[face] = 0;
      for (const unit of units) {
        const face = next(sides);
        countsByFace[face] = (countsByFace[face] ?? 0) + unit;
      }
      const { states } = shared();
      let poolState = states.start;
      let total = 0;
      for (let face = 1; face <= sides; face++) {
        const counts = countsByFace[face];
        if (!counts) continue;
        const { to, points } = states.step(poolState, face, counts);
        poolState = to;
        total += points;
      }
      return { total, trait: poolState.trait };
    },
    spreads: lazily(() => shared().spreads.of(groups)),
  };
}
