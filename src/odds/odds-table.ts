import type { Dice } from '../dice/index.ts';
import { multiply, ONE, type Ratio } from '../dice/ratio.ts';
import type { Prepared } from '../engine/prepare.ts';
import { sumOf } from '../engine/report.ts';
import type { Roll } from '../engine/roll.ts';
import type { RollRequest } from '../engine/table.ts';
import { LazyRoll } from './lazy-roll.ts';
import { QuietTable } from './quiet-table.ts';
import { type Budget, Walk } from './walk.ts';

/** The table for one run of a rule down one path of a walk. It plays every aftermath in line. */
export class OddsTable extends QuietTable {
  protected walk: Walk;
  protected rolls: LazyRoll<unknown>[] = [];

  constructor(prepared: Prepared, walk: Walk) {
    super(prepared);
    this.walk = walk;
  }

  /** The chance of the path taken. */
  get chance(): Ratio {
    let chance = ONE;
    for (const roll of this.rolls) chance = multiply(chance, roll.chance);
    return chance;
  }

  protected throwDice<Trait>(dice: Dice<Trait>, request: RollRequest, passAt?: number): Roll<Trait> {
    this.walk.budget.spend(1);
    const spreads = dice.spreads();
    const spread = spreads[spreads.length > 1 ? this.walk.choose(spreads.length) : 0];
    if (!spread) throw new RangeError(`${dice.notation} has no way to fall.`);
    const bonus = passAt === undefined && request.modifiers ? sumOf(request.modifiers) : 0;
    const roll = new LazyRoll(spread, bonus, this.walk);
    this.rolls.push(roll);
    if (!this.inAftermath) this.rollLabels.push(request.label);
    return roll;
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
  budget: Budget,
): void {
  const walk = new Walk(budget);
  do {
    const table = makeTable(walk);
    visit(table.run(prepared.resolve), table);
  } while (walk.advance());
}
