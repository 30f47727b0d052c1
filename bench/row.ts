/** One result. `ratio` is the peer's time over ours, so more is better, and it should reach `target`. */
export interface Row {
  readonly workload: string;
  readonly peer: string;
  readonly ratio: number;
  readonly target: number;
  readonly note?: string;
}

export function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1] ?? Number.NaN;
}
