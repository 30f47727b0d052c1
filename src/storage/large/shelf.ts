// A campaign's backups share its pictures: each is kept once, on a shelf, and a backup lists those that are its own.
import { createHash } from 'node:crypto';
import { appendFileSync, closeSync, openSync, readSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { writeThroughDraft } from '../drafts.ts';
import { FileError, onFile } from '../errors.ts';
import { ensureFolder } from '../privacy.ts';
import type { Database } from '../sql/database.ts';
import {
  insertParts,
  leavesPicturesOut,
  PART_BYTES,
  type PictureHeading,
  type PictureInParts,
} from '../sql/pictures.ts';

export const SHELF = 'pictures';

export const shelfOf = (campaignPath: string) => join(`${campaignPath}.backups`, SHELF);

/** A restored download may call a picture anything, so its hash is not used as a file's name. */
const placeOf = (shelf: string, { hash }: PictureHeading) =>
  join(shelf, createHash('sha256').update(hash).digest('hex'));

function isOn(shelf: string, picture: PictureHeading): boolean {
  return statSync(shelf, { throwIfNoEntry: false })?.isDirectory()
    ? statSync(placeOf(shelf, picture), { throwIfNoEntry: false })?.size === picture.size
    : false;
}

export function shelve(backup: Database, shelf: string, picture: PictureHeading & PictureInParts): void {
  backup.execute('CREATE TABLE IF NOT EXISTS file.shelved (hash TEXT PRIMARY KEY, type TEXT NOT NULL, size INTEGER)');
  backup.run('INSERT INTO shelved VALUES (?, ?, ?)', picture.hash, picture.type, picture.size);
  if (isOn(shelf, picture)) return;
  ensureFolder(shelf);
  writeThroughDraft(placeOf(shelf, picture), (draft) => {
    for (const part of picture.parts) appendFileSync(draft, part);
  });
}

/**
 * The pictures that a backup leaves to a shelf. That of `path` is beside it if it lies among the backups, and in its
 * own folder of backups if it was copied over the campaign. Throws if one is missing.
 */
export function shelvedPictures(backup: Database, ...paths: string[]): PictureInParts[] {
  if (!leavesPicturesOut(backup)) return [];
  const shelves = paths.flatMap((path) => [join(dirname(path), SHELF), shelfOf(path)]);
  return backup.rows<PictureHeading>('SELECT * FROM shelved').map((picture) => {
    const shelf = shelves.find((each) => isOn(each, picture));
    if (shelf) return { ...picture, parts: partsIn(placeOf(shelf, picture)) };
    const advice = `Put the folder "${SHELF}", from the folder of backups that it came from, beside it.`;
    throw new FileError(backup.path, `is a backup whose map pictures are missing. ${advice}`);
  });
}

/** Makes a backup that is opened as a campaign whole. If that cannot be done yet, all but its pictures still works. */
export function takeInPictures(database: Database, ...paths: string[]): void {
  try {
    const pictures = shelvedPictures(database, ...paths);
    if (pictures.length === 0) return;
    database.transaction('write', () => {
      for (const picture of pictures) insertParts(database, picture);
      database.execute('DROP TABLE IF EXISTS file.shelved');
    });
  } catch (error) {
    if (!(error instanceof FileError)) throw error;
    console.warn(`Opened without its map pictures: ${error.message}`);
  }
}

function* partsIn(path: string): Generator<Uint8Array> {
  const file = onFile(path, () => openSync(path, 'r'));
  try {
    const part = Buffer.alloc(PART_BYTES);
    for (let length = readSync(file, part); length > 0; length = readSync(file, part)) yield part.subarray(0, length);
  } finally {
    closeSync(file);
  }
}
