import { existsSync, readFileSync, renameSync, truncateSync, writeFileSync } from 'node:fs';
import type { CampaignData } from '../campaign/store.ts';
import { verify } from '../campaign/verify.ts';
import { InputError } from '../dice/index.ts';
import { checkFormat, latestFormat, migrate } from '../formats/migrations.ts';
import { loadRuleSet } from '../rulesets/index.ts';
import { addBackup, backUp, backUpAside } from './backups.ts';
import { createCampaignFile, openDatabase, tidyAround } from './campaign-file.ts';
import { DamagedFile, onFile } from './errors.ts';
import type { Database } from './sql/database.ts';
import { formatOf, readWhole, writeWhole } from './sql/schema.ts';

const BEFORE_RESTORE = 'before-restore';

/** Reads every page, record and entry of a file, changing nothing, and throws at the first fault. */
export async function checkCampaignFile(path: string): Promise<CampaignData> {
  const database = openDatabase(path);
  try {
    checkFormat(path, formatOf(database));
    checkPages(database);
    const stored = readWhole(database);
    const ruleSet = await loadRuleSet(stored.ruleset);
    try {
      const data = migrate(stored, formatOf(database), ruleSet);
      verify(ruleSet, data);
      return data;
    } catch (fault) {
      throw fault instanceof InputError ? new DamagedFile(path, `is damaged: ${fault.message}`) : fault;
    }
  } finally {
    database.close();
  }
}

function checkPages(database: Database): void {
  const [verdict] = database.column<string>('PRAGMA file.integrity_check(1)');
  if (verdict !== 'ok') throw new DamagedFile(database.path, `is damaged: ${verdict}`);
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
 * path is returned. The file is rewritten and never moved, since Windows cannot move one that a server has open.
 */
export async function restoreCampaignFile(path: string, backupPath: string): Promise<string | undefined> {
  const data = { ...(await checkCampaignFile(backupPath)), seed: undefined };
  if (!existsSync(path)) {
    createCampaignFile(path, data);
    tidyAround(path);
    return undefined;
  }
  try {
    return rewriteSound(path, data);
  } catch (error) {
    if (!(error instanceof DamagedFile)) throw error;
    return onFile(path, () => overwriteDamaged(path, readFileSync(backupPath)));
  }
}

/** One transaction covers both steps, so every confirmed change is in the file that is kept, or follows the restore. */
function rewriteSound(path: string, data: CampaignData): string {
  const database = openDatabase(path);
  try {
    return database.transaction('write', () => {
      checkPages(database);
      const kept = backUpAside(path, BEFORE_RESTORE);
      writeWhole(database, data, latestFormat());
      return kept;
    });
  } finally {
    database.close();
  }
}

function overwriteDamaged(path: string, bytes: Uint8Array): string {
  const damaged = readFileSync(path);
  const kept = addBackup(path, BEFORE_RESTORE, (draft) => writeFileSync(draft, damaged));
  if (existsSync(`${path}-journal`)) renameSync(`${path}-journal`, `${kept}-journal`);
  tidyAround(path);
  writeFileSync(path, bytes, { flag: 'r+', flush: true });
  truncateSync(path, bytes.length);
  return kept;
}
