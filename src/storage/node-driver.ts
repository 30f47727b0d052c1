// The only file that knows which SQLite package we use on Node.
import { resolve } from 'node:path';
import { DatabaseSync } from '@photostructure/sqlite';
import { Database, type Driver } from './sql/database.ts';

export const IN_MEMORY = ':memory:';

const LONGEST_WAIT_MS = 60_000;

const CAUSES = {
  5: 'has been held by another program for a minute. Nothing was changed.',
  8: 'is read-only, or its folder is. Nothing was changed.',
  10: 'could not be read or written: the disk may be full. Nothing was changed.',
  13: 'could not be written: the disk is full. Nothing was changed.',
  14: 'could not be opened. Check that you may read it, and write to its folder.',
  1032: 'was moved or replaced while it was open. Nothing was changed: try again.',
};

/** A statement that cannot be prepared comes with SQLite's words, and no code. */
const CODE_BY_WORDS: Readonly<Record<string, number>> = {
  'database is locked': 5,
  'disk I/O error': 10,
  'database disk image is malformed': 11,
  'file is not a database': 26,
};

function codeInWords(error: unknown): number {
  const words = error instanceof Error ? error.message : '';
  return words.startsWith('malformed database schema') ? 11 : (CODE_BY_WORDS[words] ?? 0);
}

interface Options {
  /** What messages call the file. */
  readonly shownAs?: string;
  readonly waitMs?: number | undefined;
}

export function connect(file: string, { shownAs = file, waitMs = LONGEST_WAIT_MS }: Options = {}): Database {
  return new Database(nodeDriver(waitMs), file === IN_MEMORY ? file : resolve(file), shownAs);
}

function nodeDriver(timeout: number): Driver {
  // A backup copies the search index's own tables, which the defensive setting forbids.
  const connection = new DatabaseSync(IN_MEMORY, { timeout, defensive: false });
  const statements = new Map<string, ReturnType<typeof connection.prepare>>();
  return {
    causes: CAUSES,
    execute: (script) => connection.exec(script),
    rows(sql, values) {
      const statement = statements.get(sql) ?? connection.prepare(sql);
      statements.set(sql, statement);
      if (statement.columns().length > 0) return statement.all(...values);
      // Only `run` says by a code why it failed.
      statement.run(...values);
      return [];
    },
    inTransaction: () => connection.isTransaction,
    close: () => connection.close(),
    codeOf(error) {
      const { errcode = codeInWords(error), sqliteExtendedCode = errcode } = error as Record<
        string,
        number | undefined
      >;
      return sqliteExtendedCode;
    },
  };
}
