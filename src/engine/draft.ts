import type { Creature, Named, RecordKind } from './records.ts';
import { listWithChanges, World } from './world.ts';

const thawed = new WeakMap<Named, Named>();

/** A stored record is frozen, which makes it slow to copy. A simulation copies it often, so it is thawed once. */
function copyOf<T extends Named>(record: T): T {
  if (!Object.isFrozen(record)) return { ...record };
  let plain = thawed.get(record) as T | undefined;
  if (!plain) {
    plain = { ...record };
    thawed.set(record, plain);
  }
  return { ...plain };
}

/** A world that rules can write to. Nothing reaches the campaign until the whole action is done. */
export class Draft extends World {
  changes = new Map<string, Named | undefined>();

  override find<T extends Named>(kind: RecordKind<T>, name: string): T | undefined {
    const key = kind.keyOf(name);
    return (this.changes.size > 0 && this.changes.has(key) ? this.changes.get(key) : this.source.read(key)) as
      | T
      | undefined;
  }

  override all<T extends Named>(kind: RecordKind<T>): readonly T[] {
    return listWithChanges(this.source, this.changes, kind) as readonly T[];
  }

  put<T extends Named>(kind: RecordKind<T>, record: NoInfer<T>): void {
    this.changes.set(kind.keyOf(record.name), record);
  }

  /** Replaces some fields of a record as it now stands, and returns the new record. */
  update<T extends Named>(kind: RecordKind<T>, name: string, change: (record: T) => Partial<NoInfer<T>>): T {
    const before = this.get(kind, name);
    const after = Object.assign(copyOf(before), change(before));
    this.put(kind, after);
    return after;
  }

  /** `update` for someone who may be a caster or a figure. `T` is what the rule set gives both. */
  updateCreature<T extends Creature = Creature>(name: string, change: (creature: T) => Partial<T>): T {
    const kind = this.kindOfCreature(name) ?? this.ruleSet.figures;
    return this.update(kind as RecordKind<T>, name, change);
  }

  remove(kind: RecordKind, name: string): void {
    this.changes.set(kind.keyOf(name), undefined);
  }
}
