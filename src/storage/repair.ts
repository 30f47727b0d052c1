import { copyFileSync, existsSync, renameSync } from 'node:fs';
import type { CampaignData } from '../campaign/store.ts';
import { verify } from '../campaign/verify.ts';
import { InputError } from '../dice/index.ts';
import { checkFormat, migrate } from '../formats/migrations.ts';
import { loadRuleSet } from '../rulesets/index.ts';
import { backUp, nextBackupPath } from './backups.ts';
import { openDatabase } from './campaign-file.ts';
import { FileError, onFile } from './errors.ts';
import { SqliteStore } from './sqlite-store.ts';
import { formatOf } from './tables.ts';

/** Reads every page, record and entry of a file, changing nothing, and throws at the first fault. */
export async function checkCampaignFile(path: string): Promise<CampaignData> {
  const database = openDatabase(path);
  try {
    checkFormat(path, formatOf(database));
    const [verdict] = database.column<string>('PRAGMA integrity_check(1)');
    if (verdict !== 'ok') throw new FileError(path, `is damaged: ${verdict}`);
    const data = migrate(new SqliteStore(database).dump(), formatOf(database));
    const ruleSet = await loadRuleSet(data.ruleset);
    try {
      verify(ruleSet, data);
    } catch (fault) {
      throw fault instanceof InputError ? new FileError(path, `is damaged: ${fault.message}`) : fault;
    }
    return data;
  } finally {
    database.close();
  }
}

export function backUpCampaignFile(path: string): string {
  const database = openDatabase(path);
  try {
    return backUp(database, 'manual');
  } finally {
    database.close();
  }
}

/**
 * Puts a backup in a campaign's place, once it has been checked. What stood there becomes a backup itself, and its
 * path is returned. SQLite refuses to write to a file that has been moved, so a program that has it open loses nothing.
 */
export async function restoreCampaignFile(path: string, backupPath: string): Promise<string | undefined> {
  await checkCampaignFile(backupPath);
  const aside = nextBackupPath(path, 'before-restore');
  const draft = `${aside}.new`;
  return onFile(path, () => {
    copyFileSync(backupPath, draft);
    const stood = existsSync(path);
    if (stood) renameSync(path, aside);
    if (existsSync(`${path}-journal`)) renameSync(`${path}-journal`, `${aside}-journal`);
    renameSync(draft, path);
    return stood ? aside : undefined;
  });
}
