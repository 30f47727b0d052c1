import { TooManyOutcomes } from '../dice/index.ts';

/** A limit on the work of one question. It counts runs, rolls and choices, so it bounds both breadth and depth. */
export class Budget {
  private left: number;

  constructor(work = 1_500_000) {
    this.left = work;
  }

  spend(work: number): void {
    this.left -= work;
    if (this.left < 0) throw new TooManyOutcomes();
  }

  /** Gives up for good, so that a rule which catches the error is stopped at its next step all the same. */
  giveUp(): never {
    this.left = -1;
    throw new TooManyOutcomes();
  }
}

const COST_OF_A_RUN = 12;
const MOST_CHOICES_IN_A_RUN = 400;

/** Leads a rule down every path through its choices, by running it again and changing the last open choice. */
export class Walk {
  readonly budget: Budget;
  private readonly taken: number[] = [];
  private readonly offered: number[] = [];
  private depth = 0;

  constructor(budget: Budget) {
    this.budget = budget;
  }

  /** Which of `count` ways this run goes. */
  choose(count: number): number {
    this.budget.spend(1);
    if (this.depth === this.taken.length) {
      if (this.depth >= MOST_CHOICES_IN_A_RUN) this.budget.giveUp();
      this.taken.push(0);
      this.offered.push(count);
    }
    return this.taken[this.depth++] ?? 0;
  }

  /** Sets up the next run, and says whether there is one. */
  advance(): boolean {
    this.budget.spend(COST_OF_A_RUN);
    this.depth = 0;
    for (let last = this.taken.length - 1; last >= 0; last--) {
      const next = (this.taken[last] ?? 0) + 1;
      if (next < (this.offered[last] ?? 0)) {
        this.taken[last] = next;
        return true;
      }
      this.taken.pop();
      this.offered.pop();
    }
    return false;
  }
}
