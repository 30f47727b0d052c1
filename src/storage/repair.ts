import { existsSync, readFileSync, renameSync, truncateSync, writeFileSync } from 'node:fs';
import type { CampaignData } from '../campaign/store.ts';
import { verify } from '../campaign/verify.ts';
import { InputError } from '../dice/index.ts';
import { checkFormat, latestFormat, migrate } from '../formats/migrations.ts';
import { loadRuleSet } from '../rulesets/index.ts';
import { addBackup, backUp } from './backups.ts';
import { createCampaignFile, openDatabase, tidyAround } from './campaign-file.ts';
import { DamagedFile, onFile } from './errors.ts';
import { shelvedPictures, takeInPictures } from './large/shelf.ts';
import { connect } from './node-driver.ts';
import { BEFORE_RESTORE } from './rotation.ts';
import type { Database } from './sql/database.ts';
import { insertParts, type PictureInParts } from './sql/pictures.ts';
import { formatOf, readWhole, writeWhole } from './sql/schema.ts';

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

function inCampaignFile<T>(path: string, work: (database: Database) => T): T {
  const database = openDatabase(path);
  try {
    return work(database);
  } finally {
    database.close();
  }
}

/** Nothing, if the log is empty or the file is damaged. It changes nothing, whatever the file's format. */
export function lastEntryIn(path: string): { number: number; headline: string } | undefined {
  const sql = "SELECT seq AS number, entry ->> 'headline' AS headline FROM entries ORDER BY seq DESC LIMIT 1";
  let database: Database | undefined;
  try {
    database = connect(path);
    return database.rows<{ number: number; headline: string }>(sql)[0];
  } catch {
    return undefined;
  } finally {
    database?.close();
  }
}

export function backUpCampaignFile(path: string): string {
  return inCampaignFile(path, () => backUp(path, 'manual'));
}

/**
 * Puts a backup in a campaign's place, once it has been checked. What stood there becomes a backup itself, and its
 * path is returned. The file is rewritten and never moved, since Windows cannot move one that a server has open.
 */
export async function restoreCampaignFile(path: string, backupPath: string): Promise<string | undefined> {
  const data = { ...(await checkCampaignFile(backupPath)), seed: undefined };
  const shelved = inCampaignFile(backupPath, (backup) => shelvedPictures(backup, backupPath, path));
  if (!existsSync(path)) {
    createCampaignFile(path, data);
    inCampaignFile(path, (database) => addPictures(database, shelved));
    return undefined;
  }
  try {
    return rewriteSound(path, data, shelved);
  } catch (error) {
    if (!(error instanceof DamagedFile)) throw error;
    const kept = onFile(path, () => overwriteDamaged(path, readFileSync(backupPath)));
    inCampaignFile(path, (database) => takeInPictures(database, backupPath, path));
    return kept;
  }
}

function addPictures(database: Database, pictures: readonly PictureInParts[]): void {
  database.transaction('write', () => {
    for (const picture of pictures) insertParts(database, picture);
  });
}

/** One transaction covers both steps, so every confirmed change is in the file that is kept, or follows the restore. */
function rewriteSound(path: string, data: CampaignData, shelved: readonly PictureInParts[]): string {
  return inCampaignFile(path, (database) =>
    database.transaction('write', () => {
      checkPages(database);
      const kept = backUp(path, BEFORE_RESTORE);
      writeWhole(database, data, latestFormat());
      addPictures(database, shelved);
      return kept;
    }),
  );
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
