import { add, multiply, ONE, type Ratio, ZERO } from '../dice/ratio.ts';
import type { Prepared } from '../engine/prepare.ts';
import type { Named, RecordKind } from '../engine/records.ts';
import { eachOutcome, OddsTable } from './odds-table.ts';
import type { Tallies } from './quiet-table.ts';
import { type Budget, Walk } from './walk.ts';
import { addTo } from './weights.ts';

/** The ways in which one aftermath block can go. Their chances sum to 1. */
type Block = readonly { readonly tallies: Tallies; readonly chance: Ratio }[];

/** One path through an action, with its aftermath blocks worked out apart. */
export interface Branch {
  readonly outcome: object;
  readonly chance: Ratio;
  readonly blocks: readonly Block[];
}

/** A block read what an earlier one of its topic wrote, so they cannot be worked out apart. */
class Entangled {
  readonly topic: string;

  constructor(topic: string) {
    this.topic = topic;
  }
}

/** Walks each aftermath block by itself, so that six targets cost six small walks and not their product. */
class ApartTable extends OddsTable {
  readonly blocks: Block[] = [];
  private readonly inLine: ReadonlySet<string>;
  private readonly writtenByTopic = new Map<string, Set<string>>();
  private open: { readonly topic: string; readonly written: ReadonlySet<string> } | undefined;

  constructor(prepared: Prepared, walk: Walk, inLine: ReadonlySet<string>) {
    super(prepared, walk);
    this.inLine = inLine;
  }

  override find<T extends Named>(kind: RecordKind<T>, name: string): T | undefined {
    if (this.open?.written.has(kind.keyOf(name))) this.stop(new Entangled(this.open.topic));
    return super.find(kind, name);
  }

  override all<T extends Named>(kind: RecordKind<T>): readonly T[] {
    const { open } = this;
    if (open && [...open.written].some((key) => key.startsWith(`${kind.id}/`))) this.stop(new Entangled(open.topic));
    return super.all(kind);
  }

  override aftermath<T>(topic: string, work: () => T): T | undefined {
    if (this.inAftermath || this.inLine.has(topic)) return super.aftermath(topic, work);
    const { walk, rolls, tallies, changes } = this;
    const written = new Set(this.writtenByTopic.get(topic));
    const ways = new Map<string, { tallies: Tallies; chance: Ratio }>();
    this.open = { topic, written: new Set(written) };
    this.walk = new Walk(walk.budget);
    do {
      this.rolls = [];
      this.tallies = new Map();
      this.changes = new Map(changes);
      super.aftermath(topic, work);
      for (const [key, record] of this.changes) if (!changes.has(key) || changes.get(key) !== record) written.add(key);
      const key = [...this.tallies].join();
      ways.set(key, { tallies: this.tallies, chance: add(ways.get(key)?.chance ?? ZERO, this.chance) });
    } while (this.walk.advance());
    Object.assign(this, { walk, rolls, tallies, changes, open: undefined });
    this.writtenByTopic.set(topic, written);
    this.blocks.push([...ways.values()]);
    return undefined;
  }
}

/** Every path through an action with all that follows from it. Throws `TooManyOutcomes` past the budget. */
export function branchesOf(prepared: Prepared, budget: Budget): Branch[] {
  const inLine = new Set<string>();
  for (;;) {
    const branches: Branch[] = [];
    try {
      eachOutcome(
        prepared,
        (walk) => new ApartTable(prepared, walk, inLine),
        (outcome, { chance, tallies, blocks }) => {
          branches.push({ outcome, chance, blocks: [[{ tallies, chance: ONE }], ...blocks] });
        },
        budget,
      );
      return branches;
    } catch (signal) {
      if (!(signal instanceof Entangled)) throw signal;
      inLine.add(signal.topic);
    }
  }
}

export function measuresIn(branches: readonly Branch[]): string[] {
  const measures = new Set<string>();
  for (const { blocks } of branches) {
    for (const { tallies } of blocks.flat()) for (const measure of tallies.keys()) measures.add(measure);
  }
  return [...measures];
}

/** The chance of each total of one measure. */
export function totalsOf(branches: readonly Branch[], measure: string, budget: Budget): Map<number, Ratio> {
  const totals = new Map<number, Ratio>();
  for (const { chance, blocks } of branches) {
    let sums = new Map([[0, chance]]);
    for (const block of blocks) {
      if (!block.some(({ tallies }) => tallies.get(measure))) continue;
      budget.spend((sums.size * block.length) / 4);
      sums = convolve(sums, amountsIn(block, measure));
    }
    for (const [total, share] of sums) addTo(totals, total, share);
  }
  return totals;
}

function amountsIn(block: Block, measure: string): Map<number, Ratio> {
  const amounts = new Map<number, Ratio>();
  for (const { tallies, chance } of block) addTo(amounts, tallies.get(measure) ?? 0, chance);
  return amounts;
}

function convolve(left: ReadonlyMap<number, Ratio>, right: ReadonlyMap<number, Ratio>): Map<number, Ratio> {
  const sums = new Map<number, Ratio>();
  for (const [a, chanceOfA] of left)
    for (const [b, chanceOfB] of right) addTo(sums, a + b, multiply(chanceOfA, chanceOfB));
  return sums;
}
