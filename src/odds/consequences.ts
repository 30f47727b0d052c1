import type { Ratio } from '../dice/ratio.ts';
import type { Prepared } from '../engine/prepare.ts';
import { kindOfKey, type Named, type RecordKind } from '../engine/records.ts';
import type { Changes } from '../engine/world.ts';
import { OddsTable } from './odds-table.ts';
import type { Tallies } from './quiet-table.ts';
import { type Budget, Walk } from './walk.ts';

/** The ways in which one aftermath block can go. Their chances sum to 1. */
export type Block = readonly { readonly tallies: Tallies; readonly chance: Ratio }[];

/** One path through an action, with its aftermath blocks worked out apart. */
export interface Branch {
  readonly outcome: object;
  readonly chance: Ratio;
  /** What was tallied outside the blocks. */
  readonly tallies: Tallies;
  readonly blocks: readonly Block[];
}

/** What an action has made of a record so far: a new version, `null` if it is removed, or nothing. */
type Change = Named | null | undefined;

function changeTo(key: string, changes: Changes): Change {
  return changes.has(key) ? (changes.get(key) ?? null) : undefined;
}

/** A block as it was worked out, with the records that it read and the keys of those that it wrote. */
interface Worked {
  readonly block: Block;
  readonly read: Map<string, Change>;
  readonly written: Set<string>;
  /** The kinds that it read whole. */
  readonly listed: Set<string>;
}

/** What all the paths of one question share. */
interface Inquiry {
  /** The topics that can bear on the question, if not all. */
  readonly topics: ReadonlySet<string> | undefined;
  /** The events that are asked about, if not all. */
  readonly events: readonly string[] | undefined;
  /** Topics in which a block read what an earlier one wrote, so that they cannot be worked out apart. */
  readonly entangled: Set<string>;
  readonly known: Map<string, Worked>;
}

class Entangled {}

/** Walks each aftermath block by itself, so that six targets cost six small walks and not their product. */
class ApartTable extends OddsTable {
  override readonly keepsRecords = false;
  blocks: Block[] = [];
  private readonly inquiry: Inquiry;
  private readonly writtenByTopic = new Map<string, Set<string>>();
  private open: Worked | undefined;

  constructor(prepared: Prepared, budget: Budget, inquiry: Inquiry) {
    super(prepared, budget);
    this.inquiry = inquiry;
  }

  override get onlyTallies(): boolean {
    return this.open !== undefined;
  }

  protected override get readsOutlines(): boolean {
    return this.inquiry.topics !== undefined && this.inquiry.entangled.size === 0;
  }

  override ignores(ids: readonly string[]): boolean {
    const { topics, events } = this.inquiry;
    return topics !== undefined && events !== undefined && !ids.some((id) => events.includes(id));
  }

  override find<T extends Named>(kind: RecordKind<T>, name: string): T | undefined {
    this.open?.read.set(kind.keyOf(name), undefined);
    return super.find(kind, name);
  }

  override all<T extends Named>(kind: RecordKind<T>): readonly T[] {
    this.open?.listed.add(kind.id);
    return super.all(kind);
  }

  override aftermath<T>(topic: string, work: () => T, sameAs?: string): T | undefined {
    const { topics, entangled, known } = this.inquiry;
    if (this.inAftermath || entangled.has(topic)) return super.aftermath(topic, work);
    if (topics && !topics.has(topic)) return undefined;
    const remembered = sameAs === undefined ? undefined : known.get(sameAs);
    const worked = remembered && this.readsAlike(remembered) ? remembered : this.workOut(topic, work);
    if (sameAs !== undefined) known.set(sameAs, worked);

    const written = this.writtenByTopic.get(topic) ?? new Set();
    for (const key of written) {
      if (!worked.read.has(key) && !worked.listed.has(kindOfKey(key))) continue;
      entangled.add(topic);
      this.stop(new Entangled());
    }
    for (const key of worked.written) written.add(key);
    this.writtenByTopic.set(topic, written);
    this.blocks.push(worked.block);
    return undefined;
  }

  protected override clear(): void {
    super.clear();
    this.tallies = new Map();
    this.blocks = [];
    this.writtenByTopic.clear();
  }

  private readsAlike({ read, listed }: Worked): boolean {
    for (const [key, change] of read) if (changeTo(key, this.changes) !== change) return false;
    return listed.size === 0 || [...this.changes.keys()].every((key) => !listed.has(kindOfKey(key)));
  }

  private workOut(topic: string, work: () => unknown): Worked {
    const { walk, rolls, tallies, changes } = this;
    const block: Block[number][] = [];
    const worked: Worked = { block, read: new Map(), written: new Set(), listed: new Set() };
    this.open = worked;
    this.walk = new Walk(walk.budget);
    do {
      this.rolls = [];
      this.tallies = new Map();
      this.changes = changes.size > 0 ? new Map(changes) : new Map();
      super.aftermath(topic, work);
      for (const [key, record] of this.changes) if (!record || changes.get(key) !== record) worked.written.add(key);
      block.push({ tallies: this.tallies, chance: this.chance });
    } while (this.walk.advance());
    Object.assign(this, { walk, rolls, tallies, changes, open: undefined });
    for (const key of changes.keys())
      if (worked.read.has(key) || worked.listed.has(kindOfKey(key))) worked.read.set(key, changeTo(key, changes));
    return worked;
  }
}

/**
 * Every path through an action, with all that follows from it or, given `measures`, at least all that bears on them.
 * Throws `TooManyOutcomes` past the budget.
 */
export function branchesOf(
  prepared: Prepared,
  budget: Budget,
  measures?: readonly string[],
  events?: readonly string[],
): Branch[] {
  const homes = measures?.map((measure) => prepared.action.talliedIn?.[measure]);
  const topics = homes?.every((topic) => topic !== undefined) ? new Set(homes) : undefined;
  const inquiry = { topics, events, entangled: new Set<string>(), known: new Map<string, Worked>() };
  for (;;) {
    const branches: Branch[] = [];
    try {
      const table = new ApartTable(prepared, budget, inquiry);
      table.eachOutcome((outcome) =>
        branches.push({ outcome, chance: table.chance, tallies: table.tallies, blocks: table.blocks }),
      );
      return branches;
    } catch (signal) {
      if (!(signal instanceof Entangled)) throw signal;
    }
  }
}

/** Each block once, though many branches share it. */
export function blocksIn(branches: readonly Branch[]): Block[] {
  const all = new Set<Block>();
  for (const { blocks } of branches) for (const block of blocks) all.add(block);
  return [...all];
}

export function measuresIn(branches: readonly Branch[]): string[] {
  const measures = new Set<string>();
  for (const ways of [branches, ...blocksIn(branches)])
    for (const { tallies } of ways) for (const measure of tallies.keys()) measures.add(measure);
  return [...measures];
}
