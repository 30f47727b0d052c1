import type { RuleSet } from '../../engine/rule-set.ts';
import { latestFormat, type Migration, migrate } from '../../formats/migrations.ts';
import { FileError } from '../errors.ts';
import type { Database } from './database.ts';
import { formatOf, readWhole, writeWhole } from './schema.ts';

interface Upgrade {
  readonly ruleSet: RuleSet;
  readonly migrations: readonly Migration[];
  /** Runs before a file is rewritten in place, and only once it is known that it can be upgraded. */
  backUp(format: number): void;
}

/** Writes a campaign of an older format in the latest, in one transaction. `target` may be `source` itself. */
export function upgrade(source: Database, target: Database, { ruleSet, migrations, backUp }: Upgrade): void {
  try {
    target.transaction('write', () => {
      // Read again, now that no other program can be upgrading it too.
      const format = formatOf(source);
      if (target === source && format === latestFormat(migrations)) return;
      const data = migrate(readWhole(source), format, ruleSet, migrations);
      if (target === source) backUp(format);
      writeWhole(target, data, latestFormat(migrations));
    });
  } catch (cause) {
    throw new FileError(source.path, `could not be upgraded, and is as it was: ${(cause as Error).message}`);
  }
}
