import { cached } from './cache.ts';
import { countedSpread, type Spread } from './dice.ts';
import { TooManyOutcomes } from './errors.ts';
import { countsIn, type PoolState, type PoolStates, unitOf } from './pool-states.ts';
import { addWays, bitsFor, eachCount, type Ways } from './ways.ts';

const MOST_WORK = 2_000_000;
/** Longer numbers cost more to add: this many dice make each step cost as much again. */
const DICE_TO_A_UNIT_OF_WORK = 4;
const MOST_WORK_KEPT = 100_000;
/** Pools whose counts fit the same number of these share their work. */
const WORD_BITS = 32;

/** The throws of some dice that show nothing above some face, by what the summary has read of them. */
type Throws<State, Trait> = Map<PoolState<State, Trait>, Ways>;

/** Works out pools face by face: each face takes some of the dice. A pool builds on those that are smaller. */
export class PoolSpreads<State, Trait> {
  private readonly states: PoolStates<State, Trait>;
  private readonly sides: number;
  private readonly splitsOf: (dice: number) => readonly Split[];
  private bits = 0;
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
    const bits = Math.ceil(bitsFor(throws) / WORD_BITS) * WORD_BITS;
    const all = groups.reduce((packed, count, group) => packed + count * unitOf(group), 0);
    // They are put back only if they are few, so that a pool which is given up leaves nothing behind.
    const known = bits === this.bits ? this.known : [];
    [this.bits, this.known] = [bits, []];
    let below = new Map([[0, new Map([[this.states.start, { first: 0, digits: 1n }]])]]);
    let work = 0;
    for (let face = 1; face <= this.sides; face++) {
      const upTo = known[face] ?? new Map<number, Throws<State, Trait>>();
      for (const { counts: dice } of face < this.sides ? this.splitsOf(all) : [{ counts: all }]) {
        // What is known already counts too, or the limit would depend on what was asked before.
        for (const { counts } of this.splitsOf(dice))
          work += (below.get(dice - counts)?.size ?? 0) * (1 + (size / DICE_TO_A_UNIT_OF_WORK) ** 2);
        if (work > MOST_WORK) throw new TooManyOutcomes();
        if (!upTo.has(dice)) upTo.set(dice, this.withFace(face, dice, below));
      }
      if (work <= MOST_WORK_KEPT) known[face] = upTo;
      below = upTo;
    }
    if (work <= MOST_WORK_KEPT) this.known = known;
    return byTrait(below.get(all) ?? new Map<PoolState<State, Trait>, Ways>(), bits).map(([trait, ways]) =>
      countedSpread(trait, ways.first, eachCount(ways, bits), throws),
    );
  }

  private withFace(face: number, dice: number, below: Map<number, Throws<State, Trait>>): Throws<State, Trait> {
    const after: Throws<State, Trait> = new Map();
    for (const { counts, picks } of this.splitsOf(dice)) {
      below.get(dice - counts)?.forEach(({ first, digits }, poolState) => {
        const step = counts > 0 ? this.states.step(poolState, face, counts) : undefined;
        const more = picks === 1n ? digits : digits * picks;
        merge(after, step?.to ?? poolState, first + (step?.points ?? 0), more, this.bits);
      });
    }
    return after;
  }
}

function merge<Key>(into: Map<Key, Ways>, key: Key, first: number, digits: bigint, bits: number): void {
  const ways = into.get(key);
  if (ways) addWays(ways, first, digits, bits);
  else into.set(key, { first, digits });
}

function byTrait<State, Trait>(ended: Throws<State, Trait>, bits: number): [Trait, Ways][] {
  const firstAlike = new Map<string, Trait>();
  const merged = new Map<Trait, Ways>();
  for (const [{ trait }, { first, digits }] of ended) {
    const key = JSON.stringify([trait]);
    if (!firstAlike.has(key)) firstAlike.set(key, trait);
    merge(merged, firstAlike.get(key) as Trait, first, digits, bits);
  }
  return [...merged];
}

interface Split {
  readonly counts: number;
  readonly picks: bigint;
}

/** Each way to give a face to some of the dice, with the number of ways to pick those dice. */
function splits(groups: readonly number[]): Split[] {
  let found: Split[] = [{ counts: 0, picks: 1n }];
  for (const [group, size] of groups.entries()) {
    const wider: Split[] = [];
    for (let count = 0, ways = 1n; count <= size; count++) {
      for (const { counts, picks } of found)
        wider.push({ counts: counts + count * unitOf(group), picks: picks * ways });
      ways = (ways * BigInt(size - count)) / BigInt(count + 1);
    }
    found = wider;
  }
  return found;
}
