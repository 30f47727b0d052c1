import { cached } from './cache.ts';
import { type Counting, countingFor, type Picks } from './counting.ts';
import { countedSpread, type Spread } from './dice.ts';
import { TooManyOutcomes } from './errors.ts';
import { countsIn, type PoolState, type PoolStates, unitOf } from './pool-states.ts';

const MOST_WORK = 2_000_000;
/** Longer numbers cost more to add: this many dice make each step cost as much again. */
const DICE_TO_A_UNIT_OF_WORK = 4;
const MOST_WORK_KEPT = 100_000;
const ONE_WAY: Picks = { big: 1n, small: 1 };

type Counts = ReturnType<Counting['start']>;

/** The throws of some dice that show nothing above some face, by what the summary has read of them. */
type Throws<State, Trait> = Map<PoolState<State, Trait>, Counts>;

/** Works out pools face by face: each face takes some of the dice. A pool builds on those that are smaller. */
export class PoolSpreads<State, Trait> {
  private readonly states: PoolStates<State, Trait>;
  private readonly sides: number;
  private readonly splitsOf: (dice: number) => readonly Split[];
  private counting: Counting | undefined;
  /** By the highest face, and then by the packed number of dice. */
  private known: Map<number, Throws<State, Trait>>[] = [];

  constructor(states: PoolStates<State, Trait>, sides: number, groups: number) {
    this.states = states;
    this.sides = sides;
    this.splitsOf = cached((dice: number) => splits(countsIn(dice, groups)));
  }

  of(groups: readonly number[]): Spread<Trait>[] {
    const size = groups.reduce((sum, count) => sum + count, 0);
    const throws = BigInt(this.sides) ** BigInt(size);
    const counting = countingFor(throws);
    const all = groups.reduce((packed, count, group) => packed + count * unitOf(group), 0);
    // They are put back only if they are few, so that a pool which is given up leaves nothing behind.
    const known = counting === this.counting ? this.known : [];
    [this.counting, this.known] = [counting, []];
    let below = new Map([[0, new Map([[this.states.start, counting.start()]])]]);
    let work = 0;
    for (let face = 1; face <= this.sides; face++) {
      const upTo = known[face] ?? new Map<number, Throws<State, Trait>>();
      for (const { counts: dice } of face < this.sides ? this.splitsOf(all) : [{ counts: all }]) {
        // What is known already counts too, or the limit would depend on what was asked before.
        for (const { counts } of this.splitsOf(dice))
          work += (below.get(dice - counts)?.size ?? 0) * (1 + (size / DICE_TO_A_UNIT_OF_WORK) ** 2);
        if (work > MOST_WORK) throw new TooManyOutcomes();
        if (!upTo.has(dice)) upTo.set(dice, this.withFace(face, dice, below, counting));
      }
      if (work <= MOST_WORK_KEPT) known[face] = upTo;
      below = upTo;
    }
    if (work <= MOST_WORK_KEPT) this.known = known;
    return [...byTrait(below.get(all) ?? new Map<PoolState<State, Trait>, Counts>(), counting)].map(([trait, ways]) =>
      countedSpread(trait, ways.first, counting.list(ways), throws),
    );
  }

  private withFace(face: number, dice: number, below: Map<number, Throws<State, Trait>>, counting: Counting) {
    const after: Throws<State, Trait> = new Map();
    for (const { counts, picks } of this.splitsOf(dice)) {
      below.get(dice - counts)?.forEach((ways, poolState) => {
        const step = counts > 0 ? this.states.step(poolState, face, counts) : undefined;
        const to = step?.to ?? poolState;
        const earlier = after.get(to);
        const sum = counting.add(earlier, ways, step?.points ?? 0, picks);
        if (!earlier) after.set(to, sum);
      });
    }
    return after;
  }
}

function byTrait<State, Trait>(ended: Throws<State, Trait>, counting: Counting): Map<Trait, Counts> {
  const firstAlike = new Map<string, Trait>();
  const merged = new Map<Trait, Counts>();
  for (const [{ trait }, ways] of ended) {
    const key = JSON.stringify([trait]);
    if (!firstAlike.has(key)) firstAlike.set(key, trait);
    const alike = firstAlike.get(key) as Trait;
    merged.set(alike, counting.add(merged.get(alike), ways, 0, ONE_WAY));
  }
  return merged;
}

interface Split {
  readonly counts: number;
  readonly picks: Picks;
}

/** Each way to give a face to some of the dice, with the number of ways to pick those dice. */
function splits(groups: readonly number[]): Split[] {
  let found = [{ counts: 0, picks: 1n }];
  for (const [group, size] of groups.entries()) {
    const wider: typeof found = [];
    for (let count = 0, ways = 1n; count <= size; count++) {
      for (const { counts, picks } of found)
        wider.push({ counts: counts + count * unitOf(group), picks: picks * ways });
      ways = (ways * BigInt(size - count)) / BigInt(count + 1);
    }
    found = wider;
  }
  return found.map(({ counts, picks }) => ({ counts, picks: { big: picks, small: Number(picks) } }));
}
