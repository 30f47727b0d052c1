import { cached } from './cache.ts';
import { countedSpread, type Spread } from './dice.ts';
import { TooManyOutcomes } from './errors.ts';
import { countsIn, type PoolState, type PoolStates, unitOf } from './pool-states.ts';
import { addWays, bitsFor, eachCount, type Ways } from './ways.ts';

const MOST_WORK = 2_000_000;
/** Longer numbers cost more to add: this many dice make each step cost as much again. */
const DICE_TO_A_UNIT_OF_WORK = 4;

/** The throws that agree so far, by the dice not yet given a face and then by what the summary has read. */
type Partways<State, Trait> = Map<number, Map<PoolState<State, Trait>, Ways>>;

/** Works out a pool face by face: each face takes some of the dice that are left. */
export function poolSpreads<State, Trait>(
  states: PoolStates<State, Trait>,
  sides: number,
  groups: readonly number[],
): Spread<Trait>[] {
  const size = groups.reduce((sum, count) => sum + count, 0);
  const throws = BigInt(sides) ** BigInt(size);
  const bits = bitsFor(throws);
  const all = groups.reduce((packed, count, group) => packed + count * unitOf(group), 0);
  const splitsOf = cached((left: number) => splits(countsIn(left, groups.length)));
  let partways: Partways<State, Trait> = new Map([[all, new Map([[states.start, { first: 0, digits: 1n }]])]]);
  let work = 0;
  for (let face = 1; face <= sides; face++) {
    const onward: Partways<State, Trait> = new Map();
    for (const [left, byPoolState] of partways) {
      for (const { counts, picks } of face < sides ? splitsOf(left) : [{ counts: left, picks: 1n }]) {
        work += byPoolState.size * (1 + (size / DICE_TO_A_UNIT_OF_WORK) ** 2);
        if (work > MOST_WORK) throw new TooManyOutcomes();
        const after = onward.get(left - counts) ?? new Map<PoolState<State, Trait>, Ways>();
        onward.set(left - counts, after);
        byPoolState.forEach(({ first, digits }, poolState) => {
          const step = counts > 0 ? states.step(poolState, face, counts) : undefined;
          merge(
            after,
            step?.to ?? poolState,
            { first: first + (step?.points ?? 0), digits: picks === 1n ? digits : digits * picks },
            bits,
          );
        });
      }
    }
    partways = onward;
  }
  return byTrait(partways.get(0) ?? new Map<PoolState<State, Trait>, Ways>(), bits).map(([trait, ways]) =>
    countedSpread(trait, ways.first, eachCount(ways, bits), throws),
  );
}

function merge<Key>(into: Map<Key, Ways>, key: Key, more: Ways, bits: number): void {
  const ways = into.get(key);
  if (ways) addWays(ways, more.first, more.digits, bits);
  else into.set(key, more);
}

function byTrait<State, Trait>(ended: Map<PoolState<State, Trait>, Ways>, bits: number): [Trait, Ways][] {
  const firstAlike = new Map<string, Trait>();
  const merged = new Map<Trait, Ways>();
  for (const [{ trait }, ways] of ended) {
    const key = JSON.stringify([trait]);
    if (!firstAlike.has(key)) firstAlike.set(key, trait);
    merge(merged, firstAlike.get(key) as Trait, ways, bits);
  }
  return [...merged];
}

/** Each way to give a face to some of the dice left, with the number of ways to pick those dice. */
function splits(left: readonly number[]): { counts: number; picks: bigint }[] {
  let found = [{ counts: 0, picks: 1n }];
  for (const [group, size] of left.entries()) {
    const wider: typeof found = [];
    for (let count = 0, ways = 1n; count <= size; count++) {
      for (const { counts, picks } of found)
        wider.push({ counts: counts + count * unitOf(group), picks: picks * ways });
      ways = (ways * BigInt(size - count)) / BigInt(count + 1);
    }
    found = wider;
  }
  return found;
}
