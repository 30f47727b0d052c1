import { accessSync, constants } from 'node:fs';
import { dirname } from 'node:path';
import type { RuleSet } from '../engine/rule-set.ts';
import { latestFormat, type Migration, migrate } from '../formats/migrations.ts';
import { backUpAside } from './backups.ts';
import { Database, IN_MEMORY } from './database.ts';
import { FileError } from './errors.ts';
import { formatOf, readWhole, writeWhole } from './schema.ts';

/**
 * Brings a file of an older format up to date, in one transaction and after a backup. A file that cannot be written
 * is closed instead, and an upgraded copy in memory can be read in its place.
 */
export function upgraded(database: Database, ruleSet: RuleSet, migrations: readonly Migration[]): Database {
  const { path } = database;
  const inPlace = canWrite(path) && canWrite(dirname(path));
  const target = inPlace ? database : new Database(IN_MEMORY, { shownAs: path });
  try {
    target.transaction('write', () => {
      // Read again, now that no other program can be upgrading it too.
      const format = formatOf(database);
      if (inPlace && format === latestFormat(migrations)) return;
      const data = migrate(readWhole(database), format, ruleSet, migrations);
      // Such a backup is kept for ever, so a file that cannot be upgraded must not gain one at every try.
      if (inPlace) backUpAside(path, `format-${format}`);
      writeWhole(target, data, latestFormat(migrations));
    });
  } catch (cause) {
    throw new FileError(path, `could not be upgraded, and is as it was: ${(cause as Error).message}`);
  }
  if (!inPlace) {
    target.execute('PRAGMA query_only = ON');
    database.close();
  }
  return target;
}

function canWrite(path: string): boolean {
  try {
    accessSync(path, constants.W_OK);
    return true;
  } catch {
    return false;
  }
}
