import { dequal } from 'dequal/lite';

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

/** A state of a summary. Equal states are one object, which remembers where each face leads from it. */
export interface PoolState<State, Trait> {
  readonly state: State;
  readonly trait: Trait;
  readonly steps: ({ readonly to: PoolState<State, Trait>; readonly points: number } | undefined)[];
}

/** A count for each group of a pool is kept as the digits of one number, in this base. */
const COUNT_BASE = 256;
const MOST_REMEMBERED = 50_000;

/** What one die of a group adds to the packed counts. `**` alone gives a float, which is a slow index. */
export function unitOf(group: number): number {
  return Math.round(COUNT_BASE ** group);
}

export function countsIn(packed: number, groups: number): number[] {
  const counts: number[] = [];
  for (let left = packed; counts.length < groups; left = Math.floor(left / COUNT_BASE)) counts.push(left % COUNT_BASE);
  return counts;
}

/** A summary as a table of steps that fills as it is used, for pools with some number of groups. */
export class PoolStates<State, Trait> {
  start: PoolState<State, Trait>;
  private readonly summary: PoolSummary<State, Trait>;
  private readonly groups: number;
  private readonly byState = new Map<string, PoolState<State, Trait>>();

  constructor(summary: PoolSummary<State, Trait>, groups: number) {
    this.summary = summary;
    this.groups = groups;
    this.start = this.poolStateOf(summary.start);
  }

  step(from: PoolState<State, Trait>, face: number, counts: number) {
    const key = counts * this.summary.sides + face;
    let step = from.steps[key];
    if (!step) {
      if (this.byState.size >= MOST_REMEMBERED) this.forget();
      const [state, points] = this.summary.step(from.state, face, countsIn(counts, this.groups));
      // Most faces lead where the face below does, which this sees without writing the state out.
      const likely = from.steps[key - 1]?.to ?? from;
      step = { to: dequal(state, likely.state) ? likely : this.poolStateOf(state), points };
      from.steps[key] = step;
    }
    return step;
  }

  private poolStateOf(state: State): PoolState<State, Trait> {
    const key = JSON.stringify([state]);
    let poolState = this.byState.get(key);
    if (!poolState) {
      poolState = { state, trait: this.summary.trait(state), steps: [] };
      this.byState.set(key, poolState);
    }
    return poolState;
  }

  private forget(): void {
    this.byState.clear();
    this.start = this.poolStateOf(this.summary.start);
  }
}
