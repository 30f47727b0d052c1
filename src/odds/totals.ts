import { add, multiply, type Ratio, ZERO } from '../dice/ratio.ts';
import type { Block, Branch } from './consequences.ts';
import type { Tallies } from './quiet-table.ts';
import type { Budget } from './walk.ts';
import { addTo, type Weights } from './weights.ts';

/** Whole numbers of ways to reach each score, out of `d`. With one denominator, summing needs no fractions. */
interface Ways {
  readonly counts: ReadonlyMap<number, bigint>;
  readonly d: bigint;
}

/** The sum of some blocks, and the sums that go on from it, so that paths with the same blocks share the work. */
interface Sum extends Ways {
  readonly plus: Map<Block, Sum>;
}

/** Adds up a score over the independent blocks of each branch. The score of two tallies together must be their sum. */
export class Totals {
  private readonly score: (tallies: Tallies) => number;
  private readonly budget: Budget;
  private readonly nothing: Sum = { counts: new Map([[0, 1n]]), d: 1n, plus: new Map() };

  constructor(score: (tallies: Tallies) => number, budget: Budget) {
    this.score = score;
    this.budget = budget;
  }

  /** The chance of each total score together with one of these branches. */
  over(branches: readonly Branch[]): Weights<number> {
    const alike = new Map<Sum, Weights<number>>();
    for (const { chance, tallies, blocks } of branches) {
      const sum = blocks.reduce((before, block) => this.plus(before, block), this.nothing);
      const starts = alike.get(sum) ?? new Map<number, Ratio>();
      alike.set(sum, starts);
      addTo(starts, this.score(tallies), chance);
    }
    const totals: Weights<number> = new Map();
    for (const [{ counts, d }, starts] of alike) {
      this.budget.spend(counts.size * starts.size);
      for (const [start, chance] of starts) {
        const each = multiply(chance, { n: 1n, d });
        for (const [total, ways] of counts) addTo(totals, start + total, { n: each.n * ways, d: each.d });
      }
    }
    return totals;
  }

  private plus(before: Sum, block: Block): Sum {
    let after = before.plus.get(block);
    if (!after) {
      const scores = block.some(({ tallies }) => this.score(tallies) !== 0);
      after = scores ? { ...this.convolve(before, this.waysOf(block)), plus: new Map() } : before;
      before.plus.set(block, after);
    }
    return after;
  }

  private waysOf(block: Block): Ways {
    const weights: Weights<number> = new Map();
    for (const { tallies, chance } of block) addTo(weights, this.score(tallies), chance);
    // Adding them up leaves a denominator that each of theirs divides.
    const { d } = [...weights.values()].reduce(add, ZERO);
    return { counts: new Map([...weights].map(([score, chance]) => [score, chance.n * (d / chance.d)])), d };
  }

  private convolve(left: Ways, right: Ways): Ways {
    this.budget.spend((left.counts.size * right.counts.size) / 2);
    const counts = new Map<number, bigint>();
    right.counts.forEach((waysOfB, b) => {
      left.counts.forEach((waysOfA, a) => {
        counts.set(a + b, (counts.get(a + b) ?? 0n) + waysOfA * waysOfB);
      });
    });
    return { counts, d: left.d * right.d };
  }
}
