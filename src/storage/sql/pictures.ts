// SQLite reads and writes a value whole, so a picture is kept in parts, and copying one takes little memory.
import { concatUint8Arrays } from 'uint8array-extras';
import type { Picture } from '../../campaign/store.ts';
import type { Database } from './database.ts';

/** A multiple of three, so that the parts' base64 can be joined. */
export const PART_BYTES = 3 * 2 ** 16;

export const PICTURES_TABLE = `CREATE TABLE file.pictures (
  hash TEXT NOT NULL, part INTEGER NOT NULL, type TEXT NOT NULL, bytes BLOB NOT NULL, UNIQUE (hash, part))`;

export interface PictureHeading {
  readonly hash: string;
  readonly type: string;
  readonly size: number;
}

/** A picture whose bytes come a part at a time. All but the last are `PART_BYTES` long. */
export interface PictureInParts extends Omit<PictureHeading, 'size'> {
  readonly parts: Iterable<Uint8Array>;
}

export function listPictures(database: Database): PictureHeading[] {
  return database.rows('SELECT hash, type, sum(length(bytes)) AS size FROM pictures GROUP BY hash ORDER BY hash');
}

/** Format 1 kept a picture in one row and had no `part`, so reading goes by the order of the rows. */
export function* partsOf(database: Database, hash: string): Generator<Uint8Array> {
  for (const row of database.column<number>('SELECT rowid FROM pictures WHERE hash = ? ORDER BY rowid', hash)) {
    yield* database.column<Uint8Array>('SELECT bytes FROM pictures WHERE rowid = ?', row);
  }
}

export function readPicture(database: Database, hash: string): Picture | undefined {
  return database.transaction('read', () => {
    const [type] = database.column<string>('SELECT type FROM pictures WHERE hash = ? LIMIT 1', hash);
    return type === undefined ? undefined : { type, bytes: concatUint8Arrays([...partsOf(database, hash)]) };
  });
}

export function insertPicture(database: Database, hash: string, { type, bytes }: Picture): void {
  const cut = (_: unknown, part: number) => bytes.subarray(part * PART_BYTES, (part + 1) * PART_BYTES);
  insertParts(database, { hash, type, parts: Array.from({ length: Math.ceil(bytes.length / PART_BYTES) }, cut) });
}

/** A picture that is there already is left as it is. */
export function insertParts(database: Database, { hash, type, parts }: PictureInParts): void {
  if (database.rows('SELECT 1 FROM pictures WHERE hash = ? LIMIT 1', hash).length > 0) return;
  let part = 0;
  for (const bytes of parts) database.run('INSERT INTO pictures VALUES (?, ?, ?, ?)', hash, part++, type, bytes);
  if (part === 0) database.run("INSERT INTO pictures VALUES (?, 0, ?, x'')", hash, type);
}

/** Whether this is a backup that shares pictures with the others in its folder. */
export function leavesPicturesOut(database: Database): boolean {
  return database.rows("SELECT 1 FROM file.sqlite_schema WHERE name = 'shelved'").length > 0;
}
