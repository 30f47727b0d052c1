import type { Dice } from '../dice/index.ts';
import { multiply, ONE, type Ratio } from '../dice/ratio.ts';
import type { Prepared } from '../engine/prepare.ts';
import { type Modifier, sumOf } from '../engine/report.ts';
import type { Roll } from '../engine/roll.ts';
import type { RollRequest } from '../engine/table.ts';
import { LazyRoll } from './lazy-roll.ts';
import { QuietTable } from './quiet-table.ts';
import { type Budget, Walk } from './walk.ts';

/** The table at which a rule is run down each path of a walk. It plays every aftermath in line. */
export class OddsTable extends QuietTable {
  protected walk: Walk;
  protected rolls: LazyRoll<unknown>[] = [];

  constructor(prepared: Prepared, budget: Budget) {
    super(prepared);
    this.walk = new Walk(budget);
  }

  /** Runs the action down every path, and hands over each outcome while the table is as that path left it. */
  eachOutcome(visit: (outcome: object) => void): void {
    do visit(this.play());
    while (this.walk.advance());
  }

  /** The chance of the path taken. */
  get chance(): Ratio {
    let chance = ONE;
    for (const roll of this.rolls) chance = multiply(chance, roll.chance);
    return chance;
  }

  protected override clear(): void {
    super.clear();
    this.rolls = [];
  }

  protected throwDice<Trait>(
    dice: Dice<Trait>,
    request: RollRequest,
    modifiers: readonly Modifier[],
    passAt?: number,
  ): Roll<Trait> {
    this.walk.budget.spend(1);
    const spreads = dice.spreads();
    const spread = spreads[spreads.length > 1 ? this.walk.choose(spreads.length) : 0];
    if (!spread) throw new RangeError(`${dice.notation} has no way to fall.`);
    const bonus = passAt === undefined ? sumOf(modifiers) : 0;
    const roll = new LazyRoll(spread, bonus, this.walk);
    this.rolls.push(roll);
    this.noteRoll(request.label);
    return roll;
  }
}

/** For the odds of an action's events, which no aftermath can change. */
export class EventsTable extends OddsTable {
  override aftermath(): undefined {
    return undefined;
  }
}
