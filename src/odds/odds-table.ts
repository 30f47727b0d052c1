import type { Dice } from '../dice/index.ts';
import { add, multiply, ONE, type Ratio } from '../dice/ratio.ts';
import type { Prepared } from '../engine/prepare.ts';
import { type Modifier, sumOf } from '../engine/report.ts';
import type { Roll } from '../engine/roll.ts';
import type { RollRequest, Table } from '../engine/table.ts';
import { LazyRoll } from './lazy-roll.ts';
import { QuietTable } from './quiet-table.ts';
import { type Budget, Walk } from './walk.ts';

/** The distinct results of a sub-rule, and the labels of the rolls that it makes. */
interface Merged {
  readonly ways: readonly { readonly result: unknown; readonly chance: Ratio }[];
  readonly rollLabels: readonly string[];
}

type MergedByOwner = WeakMap<object, Map<string, Merged>>;

/** Serves every question that comes with no answers and no one-off modifiers, since those bear on a sub-rule too. */
const MERGED_WITH_NOTHING_DECLARED: MergedByOwner = new WeakMap();

/** The table at which a rule is run down each path of a walk. It plays every aftermath in line. */
export class OddsTable extends QuietTable {
  protected walk: Walk;
  protected rolls: { readonly chance: Ratio }[] = [];
  private readonly prepared: Prepared;
  private merged: MergedByOwner;

  constructor(prepared: Prepared, budget: Budget) {
    super(prepared);
    const { answers = {}, oneOffs = [] } = prepared.declared;
    this.merged = Object.keys(answers).length + oneOffs.length === 0 ? MERGED_WITH_NOTHING_DECLARED : new WeakMap();
    this.prepared = prepared;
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

  override subRule<T>(owner: object, key: string, work: (table: Table) => T): T {
    const known = this.merged.get(owner) ?? new Map<string, Merged>();
    const merged = known.get(key) ?? this.merge(work);
    this.merged.set(owner, known.set(key, merged));
    const way = merged.ways[this.walk.choose(merged.ways.length)];
    if (!way) throw new RangeError('A sub-rule has no way to go.');
    this.rolls.push(way);
    for (const label of merged.rollLabels) this.noteRoll(label);
    return way.result as T;
  }

  private merge(work: (table: Table) => unknown): Merged {
    const ways = new Map<string, { result: unknown; chance: Ratio }>();
    const declared = { ...this.declared, mainRoll: this.mainRoll };
    const table = new OddsTable({ ...this.prepared, declared }, this.walk.budget);
    table.merged = this.merged;
    table.inAftermath = this.inAftermath;
    do {
      table.clear();
      const result = table.run(work);
      const key = JSON.stringify(result);
      const way = ways.get(key);
      if (way) way.chance = add(way.chance, table.chance);
      else ways.set(key, { result, chance: table.chance });
    } while (table.walk.advance());
    return { ways: [...ways.values()], rollLabels: table.rollLabels };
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

/** For an action that is repeated, of which only the events count. */
export class RepeatsTable extends OddsTable {
  override get onlyRepeats(): boolean {
    return true;
  }
}
