import type { Prepared } from '../engine/prepare.ts';
import { type Question, type RollRequest, rollId, Table } from '../engine/table.ts';
import { inFull, type Text } from '../engine/text.ts';

export type Tallies = ReadonlyMap<string, number>;

/** A table with nobody at it: nothing is reported, and every open question takes its default. */
export abstract class QuietTable extends Table {
  override readonly reporting = false;
  tallies = new Map<string, number>();
  /** By id, the label of each roll made outside any aftermath, over all its runs. */
  readonly rollsMade = new Map<string, Text>();
  private readonly rule: Prepared['resolve'];

  constructor(prepared: Prepared) {
    super(prepared.desk.ruleSet, prepared.source, prepared.declared);
    this.rule = prepared.resolve;
  }

  /** Runs the action from the start. The next run may write to the same `changes` and `tallies`, if they are empty. */
  play(): object {
    this.clear();
    return this.run(this.rule);
  }

  get rollLabels(): string[] {
    return [...this.rollsMade.values()].map(inFull);
  }

  say(): void {}

  tally(measure: string, amount = 1): void {
    this.tallies.set(measure, (this.tallies.get(measure) ?? 0) + amount);
  }

  protected override clear(): void {
    super.clear();
    if (this.tallies.size > 0) this.tallies = new Map();
  }

  protected noteRoll(roll: Pick<RollRequest, 'id' | 'label'>): void {
    if (this.inAftermath) return;
    const id = rollId(roll);
    if (!this.rollsMade.has(id)) this.rollsMade.set(id, roll.label);
  }

  protected tookOneOff(): void {}

  protected unanswered<T>(question: Question<T>): T {
    return question.default;
  }
}
