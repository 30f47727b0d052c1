import { InputError } from '../../dice/index.ts';
import { fold } from '../../engine/names.ts';
import type { BaseSpell, Named, RecordKind } from '../../engine/records.ts';
import { otherKindNamed, type World } from '../../engine/world.ts';
import type { UniversalVttMap } from '../universal-vtt.ts';
import type { ImportMemory } from './memory.ts';
import { Questions } from './questions.ts';
import { looseName } from './spell-names.ts';
import type { Finding, ImportOptions, ListLayout, Skipped } from './types.ts';

const MOST_RECORDS = 20_000;

/** One record of an import. */
export interface Incoming {
  readonly kind: RecordKind;
  readonly where: string;
  /** The file's record, with defaults filled in. */
  record: Named;
  /** Only the fields that the file gives. They are laid over the campaign's record of that name, if there is one. */
  readonly said: Readonly<Record<string, unknown>>;
  /** Lines for the end of its notes. */
  readonly asides?: readonly string[];
  /** Set if the file's lists add to the old record's, and do not replace them. */
  readonly addsToLists?: boolean;
  /** For a spell: its name, list and level as the file has them. */
  readonly listed?: ListedSpell;
  /** What the import will store. It is set once all files are read. */
  stored?: Named;
}

export interface ListedSpell {
  readonly name: string;
  readonly list?: string | undefined;
  readonly level?: string | undefined;
}

/** All that has been taken from the files of one import so far, and all that has not. */
export class ImportBatch {
  readonly world: World;
  readonly options: ImportOptions;
  readonly memory: ImportMemory;
  readonly questions: Questions;
  readonly skipped: Skipped[] = [];
  /** The sections that are no list of records: house rules and a map. */
  readonly sections: Record<string, unknown> = {};
  picture: UniversalVttMap['picture'];
  layout: ListLayout = {};
  /** The file that is being read, if there are several. */
  file: string | undefined;
  private readonly findingsByText = new Map<string, Finding>();
  private readonly byKey = new Map<string, Incoming>();
  private readonly libraryByLooseName: ReadonlyMap<string, BaseSpell>;

  constructor(world: World, options: ImportOptions, memory: ImportMemory) {
    this.world = world;
    this.options = options;
    this.memory = memory;
    this.questions = new Questions(options.answers ?? {}, memory.answers);
    this.libraryByLooseName = new Map(world.all(world.ruleSet.spells).map((spell) => [looseName(spell.name), spell]));
  }

  get findings(): Finding[] {
    return [...this.findingsByText.values()];
  }

  /** A place in the file that is being read, as a person is told it. */
  at(place: string): string {
    return this.file === undefined ? place : `${this.file}, ${place}`;
  }

  skip(skipped: Skipped): void {
    this.skipped.push(skipped);
  }

  warn(finding: Finding): void {
    this.findingsByText.set(finding.text, finding);
  }

  /** The campaign's spell of a name, whatever its spacing and punctuation. */
  inLibrary(name: string): BaseSpell | undefined {
    return this.world.find(this.world.ruleSet.spells, name) ?? this.libraryByLooseName.get(looseName(name));
  }

  find(kind: RecordKind, name: string): Incoming | undefined {
    return this.byKey.get(this.keyOf(kind, name));
  }

  /** Takes a record that has passed its schema. The first of a name stands. */
  add(incoming: Incoming): void {
    const { kind, record, where } = incoming;
    const holder = otherKindNamed(kind, record.name, this.world);
    if (holder) {
      throw new InputError(
        `The campaign already has a ${holder.id} called "${record.name}". Give the ${kind.id} another name.`,
      );
    }
    const earlier = this.find(kind, record.name);
    if (earlier) this.skipRepeat(where, record.name, earlier);
    else this.byKey.set(this.keyOf(kind, record.name), incoming);
    if (this.byKey.size > MOST_RECORDS) throw new InputError(`An import holds at most ${MOST_RECORDS} records.`);
  }

  skipRepeat(where: string, name: string, earlier: Incoming): void {
    this.skip({ code: 'repeated', where, name, reason: `The name is used before, at ${earlier.where}.` });
  }

  all(kind?: RecordKind): Incoming[] {
    return [...this.byKey.values()].filter((incoming) => kind === undefined || incoming.kind === kind);
  }

  /** The records of a kind as they will be stored. */
  stored(kind: RecordKind): Named[] {
    return this.all(kind).flatMap(({ stored }) => stored ?? []);
  }

  private keyOf(kind: RecordKind, name: string): string {
    if (kind !== this.world.ruleSet.spells) return `${kind.id}/${fold(name)}`;
    // A campaign may hold two spells that differ only in punctuation, and then they stay two.
    const old = this.inLibrary(name);
    return old ? `spell/${fold(old.name)}` : `new spell/${looseName(name)}`;
  }
}
