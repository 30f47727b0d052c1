import { type Creature, type CreatureKinds, kindOfKey, type Named, type RecordKind } from './records.ts';
import { listWithChanges, World } from './world.ts';

export interface Rename {
  readonly kind: string;
  readonly from: string;
  readonly to: string;
}

interface CreatureChange {
  readonly before: Creature | undefined;
  readonly after: Creature | undefined;
}

const NO_RENAMES: readonly Rename[] = [];

const NOTHING_REPLACED: ReadonlySet<string> = new Set();

const thawed = new WeakMap<Named, Named>();

/** A frozen record is slow to copy, and a simulation copies it often. So each gets one unfrozen copy to work from. */
function copyOf<T extends Named>(record: T): T {
  const plain = thawed.get(record) as T | undefined;
  if (plain) return { ...plain };
  if (Object.isFrozen(record)) thawed.set(record, { ...record });
  return { ...record };
}

/** A world that rules can write to. Nothing reaches the campaign until the whole action is done. */
export class Draft extends World {
  changes = new Map<string, Named | undefined>();
  renames = NO_RENAMES;
  /** By `kind.keyOf(name)`, the key that a record had before it was taken out of play. */
  oldKeys: ReadonlyMap<string, string> | undefined;
  /** The names under which one record has left play and another has come in, by `kind.keyOf(name)`. */
  replaced: ReadonlySet<string> = NOTHING_REPLACED;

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

  /** Like `put`, for a record that has been in play before under this key. */
  bringBack<T extends Named>(kind: RecordKind<T>, record: NoInfer<T>, key: string | undefined): void {
    if (this.source.read(kind.keyOf(record.name))) this.replaced = new Set(this.replaced).add(kind.keyOf(record.name));
    this.put(kind, record);
    if (key !== undefined && kindOfKey(key) === kind.id)
      this.oldKeys = new Map(this.oldKeys).set(kind.keyOf(record.name), key);
  }

  /** Replaces some fields of a record as it now stands, and returns the new record. */
  update<T extends Named>(kind: RecordKind<T>, name: string, change: (record: T) => Partial<NoInfer<T>>): T {
    return this.replace(kind, this.get(kind, name), change);
  }

  /** `update` for someone who may be a caster or a figure. */
  updateCreature(name: string, change: (creature: Creature) => Partial<Creature>): Creature;
  updateCreature<T extends Creature>(
    name: string,
    change: (creature: T) => Partial<NoInfer<T>>,
    kinds: CreatureKinds<T>,
  ): T;
  updateCreature(
    name: string,
    change: (creature: Creature) => Partial<Creature>,
    { casters, figures }: CreatureKinds<Creature> = this.ruleSet,
  ): Creature {
    const caster = this.find(casters, name);
    return caster ? this.replace(casters, caster, change) : this.update(figures, name, change);
  }

  /** The world before the action. */
  get asItWas(): World {
    return new World(this.ruleSet, this.source);
  }

  /** Each caster and figure that has been added, changed or removed. */
  creaturesChanged(): CreatureChange[] {
    const { casters, figures } = this.ruleSet;
    const changed: CreatureChange[] = [];
    for (const key of this.changes.keys()) {
      if (kindOfKey(key) !== casters.id && kindOfKey(key) !== figures.id) continue;
      changed.push({ before: this.source.read(key) as Creature, after: this.changes.get(key) as Creature });
    }
    return changed;
  }

  /** Renames a record, and every reference to it, once the action is done. Until then it has its old name. */
  rename(kind: RecordKind, from: string, to: string): void {
    this.renames = [...this.renames, { kind: kind.id, from, to }];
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
