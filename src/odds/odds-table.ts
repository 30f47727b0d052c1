import type { Dice } from '../dice/index.ts';
import { multiply, ONE, type Ratio } from '../dice/ratio.ts';
import type { Prepared } from '../engine/prepare.ts';
import { sumOf } from '../engine/report.ts';
import type { Roll } from '../engine/roll.ts';
import { type Question, type RollRequest, Table } from '../engine/table.ts';
import { LazyRoll } from './lazy-roll.ts';
import { Budget, Walk } from './walk.ts';

export type Tallies = ReadonlyMap<string, number>;

/** The table for one run of a rule down one path of a walk. It plays every aftermath in line. */
export class OddsTable extends Table {
  tallies = new Map<string, number>();
  /** The label of each roll made, in order. */
  readonly rollLabels: string[] = [];
  protected walk: Walk;
  protected rolls: LazyRoll<unknown>[] = [];

  constructor(prepared: Prepared, walk: Walk) {
    super(prepared.desk.ruleSet, prepared.source, prepared.declared);
    this.walk = walk;
  }

  /** The chance of the path taken. */
  get chance(): Ratio {
    let chance = ONE;
    for (const roll of this.rolls) chance = multiply(chance, roll.chance);
    return chance;
  }

  say(): void {}

  tally(measure: string, amount = 1): void {
    this.tallies.set(measure, (this.tallies.get(measure) ?? 0) + amount);
  }

  protected throwDice<Trait>(dice: Dice<Trait>, request: RollRequest, passAt?: number): Roll<Trait> {
    this.walk.budget.spend(1);
    const spreads = dice.spreads();
    const spread = spreads[spreads.length > 1 ? this.walk.choose(spreads.length) : 0];
    if (!spread) throw new RangeError(`${dice.notation} has no way to fall.`);
    const bonus = passAt === undefined && request.modifiers ? sumOf(request.modifiers) : 0;
    const roll = new LazyRoll(spread, bonus, this.walk);
    this.rolls.push(roll);
    this.rollLabels.push(request.label);
    return roll;
  }

  protected unanswered<T>(question: Question<T>): T {
    return question.default;
  }
}

/** For the odds of an action's events, which no aftermath can change. */
export class EventsTable extends OddsTable {
  override aftermath(): undefined {
    return undefined;
  }
}

/** Runs an action down every path, and hands over each outcome with the table as that path left it. */
export function eachOutcome<T extends OddsTable>(
  prepared: Prepared,
  makeTable: (walk: Walk) => T,
  visit: (outcome: object, table: T) => void,
  budget = new Budget(),
): void {
  const walk = new Walk(budget);
  do {
    const table = makeTable(walk);
    visit(table.run(prepared.resolve), table);
  } while (walk.advance());
}
