import type { Creature, Named, RecordKind } from './records.ts';
import { listWithChanges, World } from './world.ts';

const thawed = new WeakMap<Named, Named>();

/** A stored record is frozen, which makes it slow to copy. A simulation copies it often, so it is thawed once. */
function copyOf<T extends Named>(record: T): T {
  const plain = thawed.get(record) as T | undefined;
  if (plain) return { ...plain };
  if (Object.isFrozen(record)) thawed.set(record, { ...record });
  return { ...record };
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
    return this.replace(kind, this.get(kind, name), change);
  }

  /** `update` for someone who may be a caster or a figure. `T` is what the rule set gives both. */
  updateCreature<T extends Creature = Creature>(name: string, change: (creature: T) => Partial<T>): T {
    const casters = this.ruleSet.casters as RecordKind<Creature> as RecordKind<T>;
    const caster = this.find(casters, name);
    return caster
      ? this.replace(casters, caster, change)
      : this.update(this.ruleSet.figures as RecordKind<T>, name, change);
  }

  remove(kind: RecordKind, name: string): void {
    this.changes.set(kind.keyOf(name), undefined);
  }

  private replace<T extends Named>(kind: RecordKind<T>, before: T, change: (record: T) => Partial<T>): T {
    const after = Object.assign(copyOf(before), change(before));
    this.put(kind, after);
    return after;
  }
}
