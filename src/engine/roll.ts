import { type Band, rowAt } from './house-rules.ts';

/**
 * A roll with its modifiers added. Ask it only what the rule needs to know:
 * the odds branch on each question, so `atLeast(15)` is two cases where `value()` may be a hundred.
 */
export abstract class Roll<Trait = undefined> {
  /** What the dice show besides their total, such as matching faces. */
  abstract readonly trait: Trait;
  /** The total, for an outcome that only displays it. It is undefined while odds are worked out. */
  abstract readonly seen: number | undefined;

  abstract atMost(total: number): boolean;

  /** The exact total. On dice that explode, use `clamp`, or the odds must be sampled. */
  abstract value(): number;

  atLeast(total: number): boolean {
    return !this.atMost(Math.ceil(total) - 1);
  }

  /** The total, raised or lowered to lie between two bounds. */
  clamp(low: number, high: number): number {
    if (this.atMost(low)) return low;
    return this.atLeast(high) ? high : this.value();
  }

  /** The row of a table that the total falls in. The first and last rows take anything beyond the table. */
  row<Row extends Band>(rows: readonly Row[]): Row {
    let first = 0;
    let last = rows.length - 1;
    while (first < last) {
      const middle = (first + last) >> 1;
      if (this.atMost(rows[middle]?.upTo ?? Infinity)) last = middle;
      else first = middle + 1;
    }
    return rowAt(rows, first);
  }
}

/** A roll whose dice have fallen. */
export class ThrownRoll<Trait> extends Roll<Trait> {
  readonly trait: Trait;
  readonly seen: number;

  constructor(total: number, trait: Trait) {
    super();
    this.seen = total;
    this.trait = trait;
  }

  atMost(total: number): boolean {
    return this.seen <= total;
  }

  value(): number {
    return this.seen;
  }
}
