import { add, multiply, ONE, type Ratio, ZERO } from '../../dice/ratio.ts';
import { EXACT } from '../effort.ts';
import { eventsIn } from '../event-list.ts';
import { EventsTable, OddsTable, RepeatsTable } from '../odds-table.ts';
import type { Tallies } from '../quiet-table.ts';
import type { Budget } from '../walk.ts';
import { addTo, type Weights } from '../weights.ts';
import { type Course, type CourseResult, type Ending, type Leg, LegResult } from './course.ts';
import { haltIn, type Position, Positions } from './positions.ts';

const COST_OF_A_MOVE = 60;
const COST_OF_A_POSITION = 200;
const NO_SCORE: Tallies = new Map();

/** One way for an attempt to go. */
interface Move {
  readonly to: Position;
  readonly score: Tallies;
  chance: Ratio;
}

/** Where a leg goes from a position. If it ends there, it has no moves. */
interface Onward {
  readonly moves: readonly Move[];
  readonly ending?: Ending | undefined;
}

/** The chance of standing at a position, and its split by the total of each count. A missing count is at 0. */
interface Share {
  chance: Ratio;
  readonly counts: Map<string, Weights<number>>;
}

type Shares = Map<Position, Share>;

/** Follows every way through a course, merging those that meet. Throws `TooManyOutcomes` past the budget. */
export function exactCourse(course: Course, budget: Budget): CourseResult {
  return new Chain(course, budget).run();
}

class Chain {
  private readonly course: Course;
  private readonly budget: Budget;
  private readonly positions: Positions;

  constructor(course: Course, budget: Budget) {
    this.course = course;
    this.budget = budget;
    this.positions = new Positions(course);
  }

  run(): CourseResult {
    let shares: Shares = new Map([[this.positions.start, { chance: ONE, counts: new Map() }]]);
    const legs = this.course.legs.map((leg) => {
      const result = new LegResult();
      shares = this.follow(leg, shares, result);
      return result;
    });
    const all: Share = { chance: ZERO, counts: new Map() };
    for (const share of shares.values()) this.pour(share, all, ONE, NO_SCORE);
    return { method: EXACT, legs, counts: all.counts };
  }

  private follow(leg: Leg, start: Shares, result: LegResult): Shares {
    const ended: Shares = new Map();
    const known = new Map<Position, Onward>();
    const isLast = this.course.eventsOnly === true && !leg.openEnded && leg === this.course.legs.at(-1);
    for (let attempts = 0, shares = start; shares.size > 0; attempts++) {
      const onward: Shares = new Map();
      if (this.positions.tidy()) known.clear();
      shares.forEach((share, position) => {
        let next = attempts >= leg.times ? { moves: [], ...position.next(leg, attempts) } : known.get(position);
        if (!next) {
          next = this.onwardFrom(position, leg, isLast && attempts + 1 === leg.times);
          known.set(position, next);
        }
        for (const { to, chance, score } of next.moves) this.pour(share, shareAt(onward, to), chance, score);
        if (!next.ending) return;
        result.add(next.ending, attempts, position.gauges, share.chance);
        this.pour(share, shareAt(ended, position), ONE, NO_SCORE);
      });
      shares = onward;
    }
    return ended;
  }

  private onwardFrom(position: Position, leg: Leg, eventsOnly: boolean): Onward {
    const { budget, positions } = this;
    const next = position.planned(leg);
    if (next.ending) return { moves: [], ending: next.ending };
    const { action } = next.prepared;
    const moves: Move[] = [];
    const byEnd = new Map<Position, Move[]>();
    budget.spend(COST_OF_A_POSITION);
    const repeats = this.course.eventsOnly === true && this.course.legs.length === 1;
    const table = new (eventsOnly ? EventsTable : repeats ? RepeatsTable : OddsTable)(next.prepared, budget);
    do {
      const outcome = table.play();
      const ending = leg.cautious ? haltIn(action, outcome) : undefined;
      if (ending) return { moves: [], ending };
      const { changes, chance, tallies } = table;
      budget.spend(COST_OF_A_MOVE);
      if (positions.full) budget.giveUp();
      const to = positions.after(position, changes);
      const score = leg.score?.(eventsIn(action, outcome), tallies) ?? NO_SCORE;
      const others = byEnd.get(to) ?? [];
      const alike = others.find((move) => sameScore(move.score, score));
      if (alike) alike.chance = add(alike.chance, chance);
      else {
        const move = { to, score, chance };
        moves.push(move);
        byEnd.set(to, [...others, move]);
      }
    } while (table.advance());
    return { moves, ending: undefined };
  }

  /** Adds a part of one share to another, with its counts moved on by a score. */
  private pour(from: Share, into: Share, part: Ratio, score: Tallies): void {
    const chance = multiply(from.chance, part);
    for (const name of from.counts.keys()) startCount(into, name);
    for (const name of score.keys()) startCount(into, name);
    // Long chains have long numbers, which cost more to add.
    const cost = chance.d < LONG_NUMBER ? 1 : chance.d.toString(32).length / 10;
    for (const [name, totals] of into.counts) {
      const gain = score.get(name) ?? 0;
      const before = from.counts.get(name);
      if (!before) addTo(totals, gain, chance);
      else
        for (const [total, weight] of before)
          addTo(totals, total + gain, before.size === 1 ? chance : multiply(weight, part));
      this.budget.spend(cost * (before?.size ?? 1));
    }
    this.budget.spend(cost);
    into.chance = add(into.chance, chance);
  }
}

const LONG_NUMBER = 2n ** 256n;

function startCount({ counts, chance }: Share, name: string): void {
  if (!counts.has(name)) counts.set(name, new Map(chance === ZERO ? [] : [[0, chance]]));
}

function shareAt(shares: Shares, position: Position): Share {
  const share = shares.get(position) ?? { chance: ZERO, counts: new Map() };
  shares.set(position, share);
  return share;
}

function sameScore(a: Tallies, b: Tallies): boolean {
  return a.size === b.size && [...a].every(([name, amount]) => b.get(name) === amount);
}
