import { InputError } from '../../dice/index.ts';
import { sameName, suggest } from '../../engine/names.ts';
import { isPlainObject } from '../../engine/parse.ts';
import type { Named, RecordKind } from '../../engine/records.ts';
import { otherKindNamed, type World } from '../../engine/world.ts';
import type { UniversalVttMap } from '../universal-vtt.ts';

const MOST_RECORDS = 20_000;
export const PLACEHOLDER_NOTE = 'A placeholder: its numbers are not known yet.';

export interface ImportOptions {
  /** The one sheet of a workbook to read. */
  readonly sheet?: string | undefined;
  /** By a spell's field, the header of its column. An empty header leaves the field out. */
  readonly columns?: Readonly<Record<string, string>> | undefined;
  readonly encoding?: string | undefined;
  /** Answers to the `questions` of an earlier preview, by their ids. */
  readonly answers?: Readonly<Record<string, string>> | undefined;
}

export interface Skipped {
  /** Where it is in the file: `row 7`. */
  readonly where: string;
  readonly name?: string | undefined;
  readonly reason: string;
}

/** Something that the file does not say, and a person must. */
export interface ImportQuestion {
  readonly id: string;
  readonly text: string;
  readonly choices: readonly string[];
  readonly answer?: string | undefined;
}

/** How a spreadsheet's columns were understood, so that a person can put it right. */
export interface ColumnMapping {
  /** Each column, with the field that it fills and its first few cells. */
  readonly headers: readonly {
    readonly header: string;
    readonly field?: string | undefined;
    readonly samples: readonly string[];
  }[];
  /** Every field that a column can fill. */
  readonly fields: readonly { readonly field: string; readonly label: string }[];
}

/** All that has been taken from a file so far, and all that has not. */
export class Reading {
  readonly world: World;
  readonly options: ImportOptions;
  readonly skipped: Skipped[] = [];
  readonly warnings: string[] = [];
  readonly questions: ImportQuestion[] = [];
  /** The sections that are no list of records: house rules and a map. */
  readonly sections: Record<string, unknown> = {};
  picture: UniversalVttMap['picture'];
  sheets: readonly string[] | undefined;
  columns: ColumnMapping | undefined;
  private readonly found = new Map<
    string,
    { kind: RecordKind; record: Named; where: string; said?: object | undefined }
  >();

  constructor(world: World, options: ImportOptions) {
    this.world = world;
    this.options = options;
  }

  /**
   * Takes a record that has passed its schema. The first of a name stands. `said` is what a row or a Foundry item
   * gave of it, before defaults were filled in.
   */
  add(kind: RecordKind, record: Named, where: string, said?: object): void {
    const holder = otherKindNamed(kind, record.name, this.world);
    if (holder)
      throw new InputError(
        `The campaign already has a ${holder.id} called "${record.name}". Give the ${kind.id} another name.`,
      );
    const key = kind.keyOf(record.name);
    const earlier = this.found.get(key);
    if (earlier) this.skip(where, `The name is used before, at ${earlier.where}.`, record.name);
    else this.found.set(key, { kind, record, where, said });
    if (this.found.size > MOST_RECORDS) throw new InputError(`An import holds at most ${MOST_RECORDS} records.`);
  }

  skip(where: string, reason: string, name?: string): void {
    this.skipped.push({ where, name, reason });
  }

  /** A person's answer. Until there is one, the preview shows the question and warns of it. */
  ask(question: ImportQuestion): string | undefined {
    const { id, text, choices } = question;
    const [, given] = Object.entries(this.options.answers ?? {}).find(([name]) => sameName(name, id)) ?? [];
    const answer = choices.find((choice) => sameName(choice, given ?? ''));
    if (given && !answer)
      throw new InputError(`"${given}" is not a choice. ${suggest(given, choices)}`, ['answer', id]);
    if (this.questions.some((asked) => asked.id === id)) return answer;
    this.questions.push({ ...question, answer });
    if (!answer) this.warnings.push(text);
    return answer;
  }

  has(kind: RecordKind, name: string): boolean {
    return this.found.has(kind.keyOf(name));
  }

  all<T extends Named>(kind: RecordKind<T>): T[] {
    return [...this.found.values()].flatMap((each) => (each.kind === kind ? (each.record as T) : []));
  }

  /**
   * The records of a kind as they will be stored. A spell that replaces another keeps the group's page and notes and, if
   * its format cannot say everything, whatever else it leaves unsaid: a list of casting numbers should not wipe out damage.
   */
  asStored<T extends Named>(kind: RecordKind<T>): T[] {
    const { spells } = this.world.ruleSet;
    return this.all(kind).map((record) => {
      const old = kind.id === spells.id ? this.world.find(spells, record.name) : undefined;
      if (!old || old.notes === PLACEHOLDER_NOTE) return record;
      const said = this.found.get(kind.keyOf(record.name))?.said;
      const merged = said ? overlaid(old, said) : { page: old.page, notes: old.notes, ...record };
      return kind.schema.safeParse(merged).data ?? record;
    });
  }
}

function overlaid(old: unknown, said: unknown): unknown {
  if (!isPlainObject(old) || !isPlainObject(said)) return said;
  return {
    ...old,
    ...Object.fromEntries(Object.entries(said).map(([name, value]) => [name, overlaid(old[name], value)])),
  };
}
