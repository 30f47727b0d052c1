import { parseWith } from '../engine/parse.ts';
import { kindOfKey, type Named } from '../engine/records.ts';
import type { RuleSet } from '../engine/rule-set.ts';
import { type Changes, type RecordSource, World, withChanges } from '../engine/world.ts';
import { refuse } from './commands.ts';
import { type Actor, actorId, type Entry, type Pending } from './journal.ts';
import { metersMoved } from './sheets.ts';
import { type Store, sourceAt } from './store.ts';

/** What the writer of an entry supplies. The ledger adds the rest. */
export type NewEntry = Omit<Entry, 'seq' | 'actor' | 'writtenAt' | 'clock' | 'round' | 'moves'>;

export function sameRecord(a: Named | undefined, b: Named | undefined): boolean {
  return a === b || JSON.stringify(a) === JSON.stringify(b);
}

export function pendingIn(store: Store): readonly Pending[] {
  return (store.slot('pending') as Pending[] | undefined) ?? [];
}

/** One actor's hand on a campaign, for the length of one transaction. All writes go through it. */
export class Ledger {
  readonly ruleSet: RuleSet;
  readonly store: Store;
  readonly actor: Actor;
  /** Whose entries these are. It differs from the actor when one person finishes another's action. */
  readonly author: string;

  constructor(ruleSet: RuleSet, store: Store, actor: Actor, author = actorId(actor)) {
    this.ruleSet = ruleSet;
    this.store = store;
    this.actor = actor;
    this.author = author;
  }

  onBehalfOf(author: string): Ledger {
    return new Ledger(this.ruleSet, this.store, this.actor, author);
  }

  present(): RecordSource {
    return sourceAt(this.store, this.store.head());
  }

  /** The changes that really differ from `source`, each checked against its schema. */
  checked(changes: Changes, source: RecordSource): Changes {
    const checked = new Map<string, Named | undefined>();
    for (const [key, draft] of changes) {
      const record = draft && parseWith(this.ruleSet.kind(kindOfKey(key)).schema, draft);
      if (!sameRecord(record, source.read(key))) checked.set(key, record);
    }
    return checked;
  }

  /** The present revision of each record, which is what an undo goes back to. */
  revisions(keys: Iterable<string>): Record<string, number> {
    return Object.fromEntries([...keys].map((key) => [key, this.store.revision(key)]));
  }

  write(draft: NewEntry, changes: Changes): Entry {
    const { ruleSet, store } = this;
    this.claim([...changes.keys()]);
    const present = this.present();
    const after = new World(ruleSet, withChanges(present, changes, ruleSet));
    const entry = {
      seq: store.head() + 1,
      ...draft,
      actor: this.author,
      writtenAt: new Date().toISOString(),
      clock: after.now,
      round: after.round,
      moves: metersMoved(new World(ruleSet, present), after, changes),
    };
    store.append(entry, changes);
    return store.entry(entry.seq) ?? entry;
  }

  /**
   * Makes sure that no waiting action holds these records. One of the actor's own to which nothing is committed
   * gives way, since they have plainly moved on.
   */
  claim(keys: readonly string[]): void {
    for (const pending of pendingIn(this.store)) {
      if (!pending.holds.some((key) => keys.includes(key))) continue;
      if (pending.committed || pending.actor !== this.author) {
        const lacking = pending.need.kind === 'dice' ? 'dice' : 'an answer';
        refuse('core.waiting', `Another action is waiting for ${lacking}.`, 'Finish or cancel it first.');
      }
      this.release(pending.id);
    }
  }

  hold(pending: Pending): void {
    this.claim(pending.holds);
    this.store.setSlot('pending', [...pendingIn(this.store), pending]);
  }

  release(id: number): void {
    const others = pendingIn(this.store).filter((pending) => pending.id !== id);
    this.store.setSlot('pending', others.length > 0 ? others : undefined);
  }

  /** The next number of a counter that never goes back, not even on an undo. */
  count(counter: 'draws' | 'waits'): number {
    const next = Number(this.store.slot(counter) ?? 0) + 1;
    this.store.setSlot(counter, next);
    return next;
  }
}
