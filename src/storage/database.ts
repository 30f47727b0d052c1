// The only file that knows which SQLite package we use.
import { resolve } from 'node:path';
import { DatabaseSync } from '@photostructure/sqlite';
import { DamagedFile, FileError } from './errors.ts';

type Value = string | number | Uint8Array | null;

export const IN_MEMORY = ':memory:';

const LONGEST_WAIT_MS = 60_000;
/** SQLite's result codes for a corrupt file, and for one that is no database. */
const DAMAGED = [11, 26];

/** By SQLite's extended result code, or else its primary one. */
const CAUSES: Readonly<Record<number, string>> = {
  5: 'has been held by another program for a minute. Nothing was changed.',
  8: 'is read-only, or its folder is. Nothing was changed.',
  10: 'could not be read or written: the disk may be full. Nothing was changed.',
  13: 'could not be written: the disk is full. Nothing was changed.',
  14: 'could not be opened. Check that you may read it, and write to its folder.',
  1032: 'was moved or replaced while it was open. Nothing was changed: try again.',
};

interface Options {
  /** What messages call the file. */
  readonly shownAs?: string;
  readonly waitMs?: number | undefined;
}

/**
 * A SQLite file, whose failures are told in a user's words.
 *
 * The package's `close` leaves a file open until its statements are collected, and Windows cannot rename or remove an
 * open file. So the file is attached to an empty database in memory, and detaching closes it at once. `PRAGMA`,
 * `CREATE` and `VACUUM` must therefore name the schema `file`.
 */
export class Database {
  readonly path: string;
  private readonly connection: InstanceType<typeof DatabaseSync>;
  private readonly statements = new Map<string, ReturnType<Database['connection']['prepare']>>();

  constructor(file: string, { shownAs = file, waitMs = LONGEST_WAIT_MS }: Options = {}) {
    this.path = shownAs;
    this.connection = new DatabaseSync(IN_MEMORY, { timeout: waitMs });
    try {
      // On macOS, a plain fsync leaves the data in the drive's cache. Other systems ignore this setting.
      this.execute('PRAGMA fullfsync = ON');
      this.run('ATTACH ? AS file', file === IN_MEMORY ? file : resolve(file));
    } catch (error) {
      this.connection.close();
      throw error;
    }
  }

  execute(script: string): void {
    this.explained(() => this.connection.exec(script));
  }

  run(sql: string, ...values: Value[]): void {
    this.explained(() => this.statement(sql).run(...values));
  }

  rows<Row>(sql: string, ...values: Value[]): Row[] {
    return this.explained(() => this.statement(sql).all(...values) as Row[]);
  }

  /** The first column of every row. */
  column<T>(sql: string, ...values: Value[]): T[] {
    return this.rows<Record<string, T>>(sql, ...values).flatMap((row) => Object.values(row).slice(0, 1));
  }

  /** Writers take their turn at the start, so that what they read stays true. Readers see one moment. */
  transaction<T>(purpose: 'read' | 'write', work: () => T): T {
    if (this.inTransaction) return work();
    // A write never builds on remembered pages, in case the file was replaced unnoticed.
    this.execute(purpose === 'write' ? 'PRAGMA shrink_memory; BEGIN IMMEDIATE' : 'BEGIN');
    try {
      const result = work();
      this.execute('COMMIT');
      return result;
    } finally {
      if (this.inTransaction) this.execute('ROLLBACK');
    }
  }

  get inTransaction(): boolean {
    return this.connection.isTransaction;
  }

  close(): void {
    if (!this.connection.isOpen) return;
    if (this.inTransaction) this.execute('ROLLBACK');
    this.execute('DETACH file');
    this.connection.close();
  }

  private statement(sql: string) {
    const statement = this.statements.get(sql) ?? this.connection.prepare(sql);
    this.statements.set(sql, statement);
    return statement;
  }

  private explained<T>(work: () => T): T {
    try {
      return work();
    } catch (error) {
      const { errcode = 0, sqliteExtendedCode = errcode } = error as Record<string, number | undefined>;
      if (DAMAGED.includes(errcode & 0xff)) throw new DamagedFile(this.path);
      const cause = CAUSES[sqliteExtendedCode] ?? CAUSES[errcode & 0xff];
      throw cause ? new FileError(this.path, cause) : error;
    }
  }
}
