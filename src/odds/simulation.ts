import type { Dice } from '../dice/index.ts';
import type { Prepared } from '../engine/prepare.ts';
import { type Modifier, sumOf } from '../engine/report.ts';
import { Roll } from '../engine/roll.ts';
import type { RollRequest } from '../engine/table.ts';
import type { Effort, Sampled } from './effort.ts';
import { QuietTable, type Tallies } from './quiet-table.ts';
import { Sampler } from './sample.ts';

/** An action with many targets hardly ever goes the same way twice, so past this nothing more is remembered. */
const MOST_FORKS = 30_000;

const NO_TALLIES: Tallies = new Map();

type Throw = ReturnType<Dice<unknown>['read']>;

/** What came of one way through an action, and how many later samples have gone the same way. */
interface End {
  readonly outcome: object;
  readonly tallies: Tallies;
  repeats: number;
}

/** What a rule does next, given all that it has learnt of its dice: it throws more, asks about a throw, or ends. */
class Fork {
  dice: Dice<unknown> | undefined = undefined;
  /** The throw that it asks about: whether the total is at most `cut`, or else what the total is. */
  asksAbout = -1;
  cut: number | undefined = undefined;
  end: End | undefined = undefined;
  /** Most questions have two answers, and a map for each would cost more than it saves. */
  private yes: Fork | undefined = undefined;
  private no: Fork | undefined = undefined;
  private others: Map<unknown, Fork> | undefined = undefined;

  after(answer: unknown): Fork | undefined {
    return answer === true ? this.yes : answer === false ? this.no : this.others?.get(answer);
  }

  add(answer: unknown): Fork {
    const fork = new Fork();
    if (answer === true) this.yes = fork;
    else if (answer === false) this.no = fork;
    else this.others = (this.others ?? new Map<unknown, Fork>()).set(answer, fork);
    return fork;
  }
}

/** A roll that has fallen, and tells its table what the rule asks of it. */
class WatchedRoll<Trait> extends Roll<Trait> {
  readonly trait: Trait;
  readonly seen = undefined;
  private readonly table: SimulationTable;
  private readonly place: number;
  private readonly bonus: number;

  constructor(table: SimulationTable, place: number, bonus: number, trait: Trait) {
    super();
    this.table = table;
    this.place = place;
    this.bonus = bonus;
    this.trait = trait;
  }

  atMost(total: number): boolean {
    const cut = total - this.bonus;
    return this.table.totalOf(this.place, cut) <= cut;
  }

  value(): number {
    return this.table.totalOf(this.place, undefined) + this.bonus;
  }
}

/**
 * Throws every die of every sample. A rule that gets the same answers from its dice does the same again,
 * so it is run only when a sample takes a way that none has taken before.
 */
class SimulationTable extends QuietTable {
  override readonly keepsRecords = false;
  readonly ends: End[] = [];
  private readonly sampler: Sampler;
  private readonly start = new Fork();
  private forks = 1;
  /** The first `thrown` are those of this sample, and the rule has been given `given` of them. */
  private readonly throws: Throw[] = [];
  private thrown = 0;
  private given = 0;
  /** Where the rule is, while it runs and its way is being remembered. */
  private at: Fork | undefined;

  constructor(prepared: Prepared, sampler: Sampler) {
    super(prepared);
    this.sampler = sampler;
  }

  /** Throws dice along the ways that are known, and gives the end if it reaches one. */
  followKnownWay(): End | undefined {
    this.thrown = 0;
    let fork: Fork | undefined = this.start;
    while (fork && !fork.end) {
      if (fork.dice) {
        fork = fork.after(this.throwAnother(fork.dice).trait);
      } else {
        const total: number | undefined = this.throws[fork.asksAbout]?.total;
        fork = total === undefined ? undefined : fork.after(fork.cut === undefined ? total : total <= fork.cut);
      }
    }
    return fork?.end;
  }

  /** Runs the rule on the dice of this sample, and throws the rest. */
  playNewWay(): End {
    this.given = 0;
    this.at = this.forks < MOST_FORKS ? this.start : undefined;
    const end = { outcome: this.play(), tallies: this.tallies.size > 0 ? this.tallies : NO_TALLIES, repeats: 0 };
    if (this.at) {
      this.at.end = end;
      this.ends.push(end);
    }
    return end;
  }

  totalOf(place: number, cut: number | undefined): number {
    const total = this.throws[place]?.total ?? 0;
    if (this.at) {
      this.at.asksAbout = place;
      this.at.cut = cut;
      this.goOn(this.at, cut === undefined ? total : total <= cut);
    }
    return total;
  }

  protected throwDice<Trait>(
    dice: Dice<Trait>,
    request: RollRequest,
    modifiers: readonly Modifier[],
    passAt?: number,
  ): Roll<Trait> {
    const place = this.given++;
    const earlier = place < this.thrown ? this.throws[place] : undefined;
    const { trait } = earlier ?? this.throwAnother(dice);
    this.noteRoll(request);
    if (this.at) {
      this.at.dice = dice;
      this.goOn(this.at, trait);
    }
    return new WatchedRoll(this, place, passAt === undefined ? sumOf(modifiers) : 0, trait as Trait);
  }

  private throwAnother(dice: Dice<unknown>): Throw {
    const made = dice.read(this.sampler.nextFace);
    this.throws[this.thrown++] = made;
    return made;
  }

  private goOn(from: Fork, answer: unknown): void {
    this.at = from.after(answer);
    if (this.at || this.forks >= MOST_FORKS) return;
    this.forks += 1;
    this.at = from.add(answer);
  }
}

/** Plays an action many times over from the same state. `visit` is told of each result, and how often it came. */
export function simulate(
  prepared: Prepared,
  effort: Effort,
  visit: (outcome: object, tallies: Tallies, times: number) => void,
): { readonly method: Sampled; readonly rollLabels: string[] } {
  const sampler = new Sampler(effort);
  const table = new SimulationTable(prepared, sampler);
  const method = sampler.repeat(() => {
    const known = table.followKnownWay();
    if (known) {
      known.repeats += 1;
      return;
    }
    const { outcome, tallies } = table.playNewWay();
    visit(outcome, tallies, 1);
  });
  for (const { outcome, tallies, repeats } of table.ends) if (repeats > 0) visit(outcome, tallies, repeats);
  return { method, rollLabels: table.rollLabels };
}
