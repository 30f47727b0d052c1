import { statSync } from 'node:fs';
import { FileError, onFile } from './errors.ts';
import type { Database } from './sql/database.ts';
import type { StoreFile } from './sql/sqlite-store.ts';

/**
 * A database that is opened afresh whenever something else has changed its file. SQLite notices only its own kind of
 * write: after a plain copy over the file, it may mix the pages that it remembers with the new ones.
 */
export class WatchedFile implements StoreFile {
  readonly path: string;
  private readonly open: () => Database;
  private database: Database | undefined;
  private stamp: string | undefined;
  private closed = false;

  constructor(path: string, open: () => Database) {
    this.path = path;
    this.open = open;
  }

  /** The database as it now is on disk. Within a transaction, it stays the same. */
  current(): Database {
    if (this.closed) throw new FileError(this.path, 'has been closed.');
    if (this.database && (this.database.inTransaction || !this.hasChanged())) return this.database;
    this.database?.close();
    this.database = undefined;
    this.accept();
    this.database = this.open();
    return this.database;
  }

  hasChanged(): boolean {
    return this.stamp !== stampOf(this.path);
  }

  accept(): void {
    this.stamp = stampOf(this.path);
  }

  close(): void {
    this.closed = true;
    this.database?.close();
  }
}

function stampOf(path: string): string {
  const stats = onFile(path, () => statSync(path, { bigint: true, throwIfNoEntry: false }));
  return stats ? [stats.ino, stats.size, stats.mtimeNs, stats.ctimeNs].join() : 'missing';
}
