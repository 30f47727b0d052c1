import { InputError } from '../../dice/index.ts';
import { valueAt } from '../../engine/nested.ts';
import { isPlainObject, LONGEST_TEXT } from '../../engine/parse.ts';
import { htmlAsText } from '../html.ts';
import type { ImportBatch } from '../import/batch.ts';

/** `@UUID[Item.a1]{Fire Ball}` is shown as its label. */
const LINK = /@\w+\[[^[\]]*\]\{([^{}]*)\}/g;

/** A Foundry VTT item or actor. Its fields are under `system` or, before version 10, under `data`. */
export class FoundryDocument {
  readonly name: string;
  readonly type: string;
  readonly where: string;
  private readonly source: Readonly<Record<string, unknown>>;

  constructor(source: unknown, where: string) {
    this.source = isPlainObject(source) ? source : {};
    this.name = String(plain(this.source.name)).replace(/\s+/g, ' ').trim();
    this.type = String(plain(this.source.type));
    this.where = where;
  }

  get id(): string {
    return String(plain(this.source._id));
  }

  /** The game system that wrote it, if it says. */
  get systemId(): string | undefined {
    const named = valueAt(this.source, '_stats.systemId') ?? this.flag('exportSource.system');
    return typeof named === 'string' && named !== '' ? named.slice(0, 60) : undefined;
  }

  get isFolder(): boolean {
    return String(plain(this.source._key)).startsWith('!folders!');
  }

  /** Whether it has no fields but these. */
  hasOnly(...names: string[]): boolean {
    const fields = this.source.system ?? this.source.data;
    return isPlainObject(fields) && Object.keys(fields).every((name) => names.includes(name));
  }

  flag(path: string): unknown {
    return valueAt(this.source.flags, path);
  }

  /** What an actor carries, of one type or of all. */
  items(type?: string): FoundryDocument[] {
    const items = Array.isArray(this.source.items) ? this.source.items : [];
    const all = items.map((item, index) => new FoundryDocument(item, `${this.name}, item ${index + 1}`));
    return all.filter((item) => type === undefined || item.type === type);
  }

  at(path: string): unknown {
    return valueAt(this.source.system ?? this.source.data, path);
  }

  has(path: string): boolean {
    return this.at(path) !== undefined;
  }

  /** The first of some fields that is not empty. A system may wrap any of them as `{ value }`. */
  text(...paths: string[]): string {
    return (
      paths
        .map((path) =>
          String(plain(this.at(`${path}.value`) ?? this.at(path)))
            .replaceAll('\u00a0', ' ')
            .trim(),
        )
        .find(Boolean) ?? ''
    );
  }

  prose(...paths: string[]): string {
    return htmlAsText(this.text(...paths).slice(0, 10 * LONGEST_TEXT)).replace(LINK, '$1');
  }

  number(...paths: string[]): number | undefined {
    const text = this.text(...paths);
    if (text !== '' && !Number.isFinite(Number(text)))
      throw new InputError(`Expected a number, not "${text}".`, paths.slice(0, 1));
    return text === '' ? undefined : Number(text);
  }

  /** The sum of a characteristic's parts, which the WFRP systems work out only at run time. */
  sum(path: string, parts: readonly string[]): number | undefined {
    const numbers = parts.flatMap((part) => this.number(`${path}.${part}`) ?? []);
    return numbers.length > 0 ? numbers.reduce((sum, number) => sum + number) : undefined;
  }
}

function plain(value: unknown): unknown {
  return value === undefined || typeof value === 'object' ? '' : value;
}

export interface FoundryContext {
  readonly batch: ImportBatch;
  /** The document with an id, among the actor's items or anywhere in the import. */
  find(id: string): FoundryDocument | undefined;
}

/** How to read the documents of one Foundry game system. */
export interface FoundrySystem {
  readonly title: string;
  /** The ids under which it and its forks are installed. */
  readonly ids: RegExp;
  readonly ruleSets: readonly string[];
  isSpell(document: FoundryDocument): boolean;
  isActor(document: FoundryDocument): boolean;
  /** The text for each of our fields, by its path. */
  spell(document: FoundryDocument, context: FoundryContext): Record<string, string>;
  /** A caster in the shape of a scene, but for the name and the spells. */
  caster(actor: FoundryDocument, context: FoundryContext): Record<string, unknown>;
  /** The values that a new spell takes until a person says otherwise. */
  readonly meanwhile?: object;
  /** The types of an actor's items that `caster` reads. */
  readonly itemsRead: readonly string[];
}

export function byKey<T>(keys: readonly string[], valueFor: (key: string) => T): Record<string, T> {
  return Object.fromEntries(keys.map((key) => [key, valueFor(key)]));
}
