import { existsSync, readdirSync, rmSync, statSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { isWorkFile, removeAbandonedDrafts, writeThroughDraft } from './drafts.ts';
import { ifPossible, onFile } from './errors.ts';
import { withFolderLock } from './folder-lock.ts';
import { connect } from './node-driver.ts';
import { ensureFolder, makeFolderPrivate, makePrivate } from './privacy.ts';
import type { Database } from './sql/database.ts';
import { formatOf, readCampaignRow } from './sql/schema.ts';

const EVERY_MS = 15 * 60_000;
/** How many of the newest are kept, and of how many days and months the last one. */
const KEPT = { newest: 8, days: 7, months: 12 };
/** The time, a serial number and a reason. The number gives the order, since a clock can be wrong. Version 0.1 wrote none. */
const NAME = /^(\d{4}-\d\d-\d\d)T(\d\d)(\d\d)(\d\d\.\d+)Z(?:\.(\d+))?(?:-([\w-]+))?\.spellwright$/;

export interface Backup {
  readonly path: string;
  /** In ISO form. */
  readonly takenAt: string;
  /** Why it was taken, unless it is a routine one. Such a backup is never rotated away. */
  readonly reason?: string | undefined;
}

const folderOf = (campaignPath: string) => `${campaignPath}.backups`;
const serialOf = (path = '') => Number(NAME.exec(basename(path))?.[5] ?? 0);

/** The one taken last comes first. */
export function backupsOf(campaignPath: string): Backup[] {
  const folder = folderOf(campaignPath);
  const names = existsSync(folder) ? onFile(folder, () => readdirSync(folder)) : [];
  names.sort((a, b) => serialOf(b) - serialOf(a) || (a < b ? 1 : -1));
  return names.flatMap((name) => {
    const [whole, day, hour, minute, second, , reason] = NAME.exec(name) ?? [];
    return whole ? { path: join(folder, name), takenAt: `${day}T${hour}:${minute}:${second}Z`, reason } : [];
  });
}

export const hasBackups = (campaignPath: string) => existsSync(folderOf(campaignPath));

/** Adds the backup that `fill` writes, and returns its path. */
export function addBackup(campaignPath: string, reason: string | undefined, fill: (draft: string) => void): string {
  return inBackupFolder(campaignPath, (folder) => {
    const time = new Date().toISOString().replaceAll(':', '');
    const serial = serialOf(backupsOf(campaignPath)[0]?.path) + 1;
    const path = join(folder, `${time}.${serial}${reason ? `-${reason}` : ''}.spellwright`);
    writeThroughDraft(path, fill);
    // On Windows, a backup that another program has open stays until the next time.
    for (const old of outdated(backupsOf(campaignPath))) ifPossible(() => rmSync(old.path));
    return path;
  });
}

export function backUp(database: Database, reason?: string): string {
  return addBackup(database.path, reason, (draft) => {
    database.run('VACUUM file INTO ?', resolve(draft));
    if (formatOf(database) > 1 && readCampaignRow(database).seed !== undefined) forgetSeed(draft);
  });
}

/** A connection cannot take a backup within its own transaction, so a second one does. */
export function backUpAside(path: string, reason: string): string {
  const reader = connect(path);
  try {
    return backUp(reader, reason);
  } finally {
    reader.close();
  }
}

/** However a backup is put back, it must not roll the same dice again. The upgrade drops a seed of format 1. */
function forgetSeed(path: string): void {
  const copy = connect(path);
  try {
    copy.run('UPDATE campaign SET seed = NULL');
  } finally {
    copy.close();
  }
}

/** The change is saved by now, so a backup that fails is a warning and no more. */
export function backUpIfDue(database: Database): void {
  try {
    // Asked again under the lock, since another program may have just taken one.
    if (isDue(database.path)) inBackupFolder(database.path, () => isDue(database.path) && backUp(database));
  } catch (error) {
    console.warn(`The change is saved, but no backup could be taken. ${(error as Error).message}`);
  }
}

/** Closes a campaign's backups to other users, and clears away abandoned drafts. */
export function tidyBackups(campaignPath: string): void {
  if (!hasBackups(campaignPath)) return;
  const folder = folderOf(campaignPath);
  const isOurs = (name: string) => NAME.test(name.replace(/-journal$/, '')) || isWorkFile(name);
  removeAbandonedDrafts(folder);
  makeFolderPrivate(folder, isOurs);
  ifPossible(() => {
    for (const name of readdirSync(folder).filter(isOurs)) makePrivate(join(folder, name));
  });
}

function inBackupFolder<T>(campaignPath: string, work: (folder: string) => T): T {
  const folder = folderOf(campaignPath);
  ensureFolder(folder);
  return onFile(folder, () => withFolderLock(folder, () => work(folder)));
}

/** A jump of the clock, either way, costs one backup. */
function isDue(campaignPath: string): boolean {
  const [last] = backupsOf(campaignPath);
  const since = last ? Date.parse(last.takenAt) : statSync(campaignPath).birthtimeMs;
  return Math.abs(Date.now() - since) >= EVERY_MS;
}

function outdated(backups: readonly Backup[]): Backup[] {
  const routine = backups.filter(({ reason }) => reason === undefined);
  const lastOfEach = (period: string, count: number) => {
    const periods = routine.map(({ takenAt }) => takenAt.slice(0, period.length));
    return routine.filter((_, index) => periods.indexOf(periods[index] ?? '') === index).slice(0, count);
  };
  const kept = [
    ...routine.slice(0, KEPT.newest),
    ...lastOfEach('YYYY-MM-DD', KEPT.days),
    ...lastOfEach('YYYY-MM', KEPT.months),
  ];
  return routine.filter((backup) => !kept.includes(backup));
}
