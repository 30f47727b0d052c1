import { closeSync, fstatSync, openSync, rmSync, statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { ifPossible } from './errors.ts';
import { connect } from './node-driver.ts';
import { patiently } from './patience.ts';
import { PRIVATE_FILE } from './privacy.ts';
import type { Database } from './sql/database.ts';

export const LOCK = '.spellwright-lock';

const held = new Set<string>();

/**
 * Runs `work` while no other program is making files in this folder. The lock is SQLite's, on an empty file, so the
 * system releases it when its holder is killed.
 */
export function withFolderLock<T>(folder: string, work: () => T, waitMs?: number): T {
  const path = join(resolve(folder), LOCK);
  if (held.has(path)) return work();
  let release: (() => void) | undefined;
  while (!release) release = patiently(() => lock(path, waitMs));
  held.add(path);
  try {
    return work();
  } finally {
    held.delete(path);
    release();
  }
}

/** Gives nothing if the last holder removed the file while we waited, since a lock on that file stops nobody. */
function lock(path: string, waitMs: number | undefined): (() => void) | undefined {
  const file = openSync(path, 'a', PRIVATE_FILE);
  const isInPlace = () =>
    statSync(path, { bigint: true, throwIfNoEntry: false })?.ino === fstatSync(file, { bigint: true }).ino;
  const remove = () => ifPossible(() => rmSync(path));
  let database: Database | undefined;
  let locked = false;
  const release = () => {
    // Windows removes a file only once nobody has it open. Elsewhere, only the holder may remove it.
    if (locked && process.platform !== 'win32') remove();
    database?.close();
    closeSync(file);
    if (locked && process.platform === 'win32') remove();
  };
  try {
    database = connect(path, { waitMs });
    database.execute('PRAGMA file.journal_mode = MEMORY; BEGIN IMMEDIATE');
    locked = isInPlace();
    return locked ? release : undefined;
  } catch (error) {
    if (isInPlace()) throw error;
    return undefined;
  } finally {
    if (!locked) release();
  }
}
