import type { Prepared } from '../engine/prepare.ts';
import { type Question, Table } from '../engine/table.ts';

export type Tallies = ReadonlyMap<string, number>;

/** A table with nobody at it: nothing is reported, and every open question takes its default. */
export abstract class QuietTable extends Table {
  tallies = new Map<string, number>();
  /** The label of each roll made outside any aftermath, in order. */
  readonly rollLabels: string[] = [];

  constructor(prepared: Prepared) {
    super(prepared.desk.ruleSet, prepared.source, prepared.declared);
  }

  say(): void {}

  tally(measure: string, amount = 1): void {
    this.tallies.set(measure, (this.tallies.get(measure) ?? 0) + amount);
  }

  protected unanswered<T>(question: Question<T>): T {
    return question.default;
  }
}
