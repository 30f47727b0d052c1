import type { Spread } from '../dice/index.ts';
import { equal, type Ratio, subtract, ZERO } from '../dice/ratio.ts';
import { Roll } from '../engine/roll.ts';
import type { Walk } from './walk.ts';

/** A roll that has not fallen. It is the range of totals that agree with all that the rule has been told of it. */
export class LazyRoll<Trait> extends Roll<Trait> {
  readonly trait: Trait;
  readonly seen = undefined;
  private readonly spread: Spread<Trait>;
  private readonly bonus: number;
  private readonly walk: Walk;
  private low: number;
  private high: number;
  private belowLow: Ratio = ZERO;
  private upToHigh: Ratio;

  constructor(spread: Spread<Trait>, bonus: number, walk: Walk) {
    super();
    this.trait = spread.trait;
    this.spread = spread;
    this.bonus = bonus;
    this.walk = walk;
    this.low = spread.min;
    this.high = spread.max;
    this.upToHigh = spread.atMost(spread.max);
  }

  /** The chance that the dice fall in the range. */
  get chance(): Ratio {
    return subtract(this.upToHigh, this.belowLow);
  }

  atMost(total: number): boolean {
    return this.naturalAtMost(Math.floor(total - this.bonus));
  }

  value(): number {
    if (!Number.isFinite(this.high - this.low)) this.walk.budget.giveUp();
    while (this.low < this.high) this.naturalAtMost(Math.floor((this.low + this.high) / 2));
    return this.low + this.bonus;
  }

  private naturalAtMost(cut: number): boolean {
    if (cut >= this.high) return true;
    if (cut < this.low) return false;
    const upToCut = this.spread.atMost(cut);
    const under = !equal(upToCut, this.belowLow) && (equal(upToCut, this.upToHigh) || this.walk.choose(2) === 0);
    if (under) {
      this.high = cut;
      this.upToHigh = upToCut;
    } else {
      this.low = cut + 1;
      this.belowLow = upToCut;
    }
    return under;
  }
}
