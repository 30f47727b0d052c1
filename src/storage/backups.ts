import { randomUUID } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, renameSync, rmSync, statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import type { Database } from './database.ts';
import { onFile } from './errors.ts';

const EVERY_MS = 15 * 60_000;
/** How many of the newest are kept, and of how many days and months the last one. */
const KEPT = { newest: 8, days: 7, months: 12 };
const NAME = /^(\d{4}-\d\d-\d\d)T(\d\d)(\d\d)(\d\d\.\d+)Z(?:-([\w-]+))?\.spellwright$/;

export interface Backup {
  readonly path: string;
  /** In ISO form. */
  readonly takenAt: string;
  /** Why it was taken, unless it is a routine one. Such a backup is never rotated away. */
  readonly reason?: string | undefined;
}

const folderOf = (campaignPath: string) => `${campaignPath}.backups`;

/** Newest first. */
export function backupsOf(campaignPath: string): Backup[] {
  const folder = folderOf(campaignPath);
  const names = existsSync(folder) ? readdirSync(folder).sort().reverse() : [];
  return names.flatMap((name) => {
    const [whole, day, hour, minute, second, reason] = NAME.exec(name) ?? [];
    return whole ? { path: join(folder, name), takenAt: `${day}T${hour}:${minute}:${second}Z`, reason } : [];
  });
}

/** Where a backup taken now belongs. */
export function nextBackupPath(campaignPath: string, reason?: string): string {
  const folder = folderOf(campaignPath);
  onFile(folder, () => mkdirSync(folder, { recursive: true }));
  return join(folder, `${new Date().toISOString().replaceAll(':', '')}${reason ? `-${reason}` : ''}.spellwright`);
}

export function backUp(database: Database, reason?: string): string {
  const path = nextBackupPath(database.path, reason);
  const draft = resolve(folderOf(database.path), `.new-${randomUUID()}`);
  try {
    database.run('VACUUM INTO ?', draft);
    renameSync(draft, path);
  } finally {
    rmSync(draft, { force: true });
  }
  for (const old of outdated(backupsOf(database.path))) rmSync(old.path, { force: true });
  return path;
}

/** The change is saved by now, so a backup that fails is a warning and no more. */
export function backUpIfDue(database: Database): void {
  try {
    const [newest] = backupsOf(database.path);
    const since = newest ? Date.parse(newest.takenAt) : statSync(database.path).birthtimeMs;
    if (Math.abs(Date.now() - since) >= EVERY_MS) backUp(database);
  } catch (error) {
    console.warn(`The change is saved, but no backup could be taken. ${(error as Error).message}`);
  }
}

function outdated(backups: readonly Backup[]): Backup[] {
  const routine = backups.filter(({ reason }) => reason === undefined);
  const lastOfEach = (period: string, count: number) => {
    const periodOf = (backup?: Backup) => backup?.takenAt.slice(0, period.length);
    return routine.filter((backup, index) => periodOf(backup) !== periodOf(routine[index - 1])).slice(0, count);
  };
  const kept = [
    ...routine.slice(0, KEPT.newest),
    ...lastOfEach('YYYY-MM-DD', KEPT.days),
    ...lastOfEach('YYYY-MM', KEPT.months),
  ];
  return routine.filter((backup) => !kept.includes(backup));
}
