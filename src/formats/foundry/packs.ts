// Finds Foundry's documents in an export, a pack of lines or a LevelDB folder.
import { InputError } from '../../dice/index.ts';
import { isPlainObject } from '../../engine/parse.ts';
import type { ImportBatch } from '../import/batch.ts';
import type { ImportFile } from '../import/types.ts';
import { FoundryDocument } from './document.ts';
import { readLevelDb } from './leveldb.ts';

type RawDocument = Record<string, unknown>;

function isDocument(json: unknown): json is RawDocument {
  if (!isPlainObject(json)) return false;
  const isItemOrActor = 'type' in json && 'name' in json && isPlainObject(json.system ?? json.data);
  return isItemOrActor || isPlainObject(json._stats) || String(json._key).startsWith('!');
}

/** The documents in parsed JSON: one, a list, or a list inside what an exporting module wraps it in. */
export function documentsIn(json: unknown, batch: ImportBatch): FoundryDocument[] | undefined {
  const lists = isPlainObject(json) && !isDocument(json) ? Object.values(json).filter(Array.isArray) : [[json].flat()];
  const sources: unknown[] = lists.filter((list) => list.some(isDocument)).flat();
  if (sources.length === 0) return undefined;
  return sources.map((source, index) => new FoundryDocument(source, batch.at(`document ${index + 1}`)));
}

/** The object on each line that is not blank, by the line's number. */
export function jsonLines(text: string): Map<number, RawDocument> {
  const lines = new Map<number, RawDocument>();
  for (const [index, line] of text.split(/\r\n?|\n/).entries()) {
    if (line.trim() === '') continue;
    const source = objectOn(line);
    if (!source)
      throw new InputError(`line ${index + 1}: This is not a JSON document, which every line of a pack must be.`);
    lines.set(index + 1, source);
  }
  return lines;
}

function objectOn(line: string): RawDocument | undefined {
  try {
    const source: unknown = JSON.parse(line);
    return isPlainObject(source) ? source : undefined;
  } catch {
    return undefined;
  }
}

/** Such a pack is a log: a later line replaces or deletes an earlier one of the same `_id`. */
export function documentsOnLines(
  lines: ReadonlyMap<number, RawDocument>,
  batch: ImportBatch,
): FoundryDocument[] | undefined {
  if (![...lines.values()].some((source) => isDocument(source) || 'permission' in source)) return undefined;
  const byId = new Map<unknown, FoundryDocument>();
  for (const [number, source] of lines) {
    if (source.$$deleted) byId.delete(source._id);
    else if (!source.$$indexCreated)
      byId.set(source._id ?? number, new FoundryDocument(source, batch.at(`line ${number}`)));
  }
  return [...byId.values()];
}

/** An actor's items have keys of their own, such as `!actors.items!ACTOR.ITEM`, and are put back in it. */
export function documentsInLevelDb(files: readonly ImportFile[], batch: ImportBatch): FoundryDocument[] {
  const values = new Map(readLevelDb(files));
  return [...values].flatMap(([key, source]) => {
    const [, collection, id] = /^!(\w+)!(.+)$/.exec(key) ?? [];
    if (!collection || !isPlainObject(source)) return [];
    const ids = Array.isArray(source.items) ? source.items : [];
    const items = ids.map((item) =>
      typeof item === 'string' ? values.get(`!${collection}.items!${id}.${item}`) : item,
    );
    return new FoundryDocument({ ...source, items, _key: key }, batch.at(`document ${id}`));
  });
}
