import { randomUUID } from 'node:crypto';
import { closeSync, openSync, readdirSync, readSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { CampaignData, Store } from '../campaign/store.ts';
import { checkFormat, latestFormat, MIGRATIONS, type Migration, migrate } from '../formats/migrations.ts';
import { backUp, backUpIfDue } from './backups.ts';
import { Database } from './database.ts';
import { FileError, onFile } from './errors.ts';
import { SqliteStore } from './sqlite-store.ts';
import { APPLICATION_ID, formatOf, writeWhole } from './tables.ts';

export const EXTENSION = '.spellwright';

/** Makes a campaign file. It appears whole or not at all, and never in place of another file. */
export function createCampaignFile(path: string, data: CampaignData): void {
  const draft = join(dirname(path), `.new-${randomUUID()}`);
  onFile(path, () => writeFileSync(draft, ''));
  try {
    const database = new Database(draft, path);
    try {
      writeWhole(database, data, latestFormat());
    } finally {
      database.close();
    }
    onFile(path, () => {
      writeFileSync(path, '', { flag: 'wx' });
      // SQLite would play a journal left by an earlier file of this name into ours.
      rmSync(`${path}-journal`, { force: true });
      renameSync(draft, path);
    });
  } finally {
    rmSync(draft, { force: true });
  }
}

/** Opens a campaign file, upgrading an older format after backing it up. Close the store when done. */
export function openCampaignFile(path: string, migrations: readonly Migration[] = MIGRATIONS): Store {
  const database = openDatabase(path);
  try {
    checkFormat(path, formatOf(database), migrations);
    if (formatOf(database) < latestFormat(migrations)) upgrade(database, migrations);
    return new SqliteStore(database, () => backUpIfDue(database));
  } catch (error) {
    database.close();
    throw error;
  }
}

/**
 * The file keeps SQLite's rollback journal, not its write-ahead log: every confirmed change is then in the one file,
 * even after a crash, so a copy or a synced folder is complete.
 */
export function openDatabase(path: string): Database {
  if (!onFile(path, () => hasCampaignHeader(path))) throw new FileError(path, 'is not a Spellwright campaign.');
  const database = new Database(path);
  try {
    database.execute('PRAGMA synchronous = EXTRA');
    database.transaction('read', () => {
      const [size = 0] = database.column<number>(
        'SELECT page_count * page_size FROM pragma_page_count, pragma_page_size',
      );
      if (statSync(path).size >= size) return;
      throw new FileError(path, 'is damaged: its end is missing. "spellwright restore" lists its backups.');
    });
    return database;
  } catch (error) {
    database.close();
    throw error;
  }
}

function upgrade(database: Database, migrations: readonly Migration[]): void {
  backUp(database, `format-${formatOf(database)}`);
  try {
    database.transaction('write', () => {
      // Read again, now that no other program can be upgrading it too.
      const upgraded = migrate(new SqliteStore(database).dump(), formatOf(database), migrations);
      writeWhole(database, upgraded, latestFormat(migrations));
    });
  } catch (cause) {
    throw new FileError(database.path, `could not be upgraded, and is as it was: ${(cause as Error).message}`);
  }
}

const SQLITE_MAGIC = 'SQLite format 3\0';
const APPLICATION_ID_AT = 68;

function hasCampaignHeader(path: string): boolean {
  const header = Buffer.alloc(APPLICATION_ID_AT + 4);
  const file = openSync(path, 'r');
  try {
    readSync(file, header);
  } finally {
    closeSync(file);
  }
  return header.toString('latin1').startsWith(SQLITE_MAGIC) && header.readInt32BE(APPLICATION_ID_AT) === APPLICATION_ID;
}

/** The paths of the campaigns in a folder, sorted. One with our extension is listed even if it is damaged. */
export function campaignFilesIn(folder: string): string[] {
  const isCampaign = (path: string) => {
    try {
      return statSync(path).isFile() && (path.endsWith(EXTENSION) || hasCampaignHeader(path));
    } catch {
      return false;
    }
  };
  return onFile(folder, () => readdirSync(folder))
    .filter((name) => !name.startsWith('.'))
    .sort()
    .map((name) => join(folder, name))
    .filter(isCampaign);
}
