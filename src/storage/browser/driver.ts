// The only file that knows which SQLite package we use in a browser.
import startSqlite, { type PreparedStatement, type SAHPoolUtil, type Sqlite3Static } from '@sqlite.org/sqlite-wasm';
import { FileError } from '../errors.ts';
import { Database, type Driver } from '../sql/database.ts';

export const FULL =
  "could not be stored: this browser's storage is full. Nothing was changed. Save a copy, then free some space on the device.";
const CAUSES = { 10: FULL, 13: FULL, 14: FULL };

/** Enough for the samples and their journals. */
const SPARE_FILES = 10;
const TRIES = 40;
const PAUSE_MS = 250;

/** SQLite files in the browser's private file system. One worker at a time can hold them. */
export interface Disk {
  connect(file: string, shownAs: string): Database;
  read(file: string): Uint8Array<ArrayBuffer>;
  write(file: string, bytes: Uint8Array, shownAs: string): void;
  /** Removes every file whose name begins so. */
  remove(file: string): void;
  /** Files are taken from a pool, which can grow only between pieces of work. */
  makeRoom(): Promise<void>;
}

export async function openDisk(): Promise<Disk> {
  const sqlite = await startSqlite();
  reuseProbeFile();
  const pool = await openPool(sqlite);
  return {
    connect: (file, shownAs) => new Database(driverOf(sqlite), `file:/${file}?vfs=${pool.vfsName}`, shownAs),
    read: (file) => pool.exportFile(`/${file}`) as Uint8Array<ArrayBuffer>,
    write(file, bytes, shownAs) {
      try {
        pool.importDb(`/${file}`, bytes);
      } catch {
        throw new FileError(shownAs, FULL);
      }
    },
    remove(file) {
      for (const name of pool.getFileNames()) if (name.startsWith(`/${file}`)) pool.unlink(name);
    },
    // When the storage is full, reading must go on, and a write says so itself.
    makeRoom: () => pool.reserveMinimumCapacity(pool.getFileCount() + SPARE_FILES).then(ignore, ignore),
  };
}

function ignore(): void {}

/**
 * The package starts by making and removing a file, which a full store refuses. It is given one that stays, so that a
 * campaign can still be read and copied out.
 */
function reuseProbeFile(): void {
  const PROBE = '.opfs-sahpool-sync-check';
  const folders = globalThis.FileSystemDirectoryHandle?.prototype;
  if (!folders) return;
  const { getFileHandle, removeEntry } = folders;
  folders.getFileHandle = function (name, options) {
    return getFileHandle.call(this, name.startsWith(PROBE) ? PROBE : name, options);
  };
  folders.removeEntry = async function (name, options) {
    if (!name.startsWith(PROBE)) await removeEntry.call(this, name, options);
  };
}

/** The worker of a tab that has just closed may hold the files a moment longer. */
async function openPool(sqlite: Sqlite3Static): Promise<SAHPoolUtil> {
  // Left to itself, the package deletes every file when it fails to start.
  const options = { name: 'spellwright', preserveOnInitFailure: true, forceReinitIfPreviouslyFailed: true };
  for (let tried = 1; ; tried++) {
    try {
      return await sqlite.installOpfsSAHPoolVfs(options);
    } catch (error) {
      const isHeld = error instanceof DOMException && /NoModificationAllowed|InvalidState/.test(error.name);
      if (!isHeld || tried >= TRIES) throw error;
      await new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
    }
  }
}

function driverOf({ oo1, capi, SQLite3Error }: Sqlite3Static): Driver {
  const connection = new oo1.DB(':memory:');
  const statements = new Map<string, PreparedStatement>();
  return {
    causes: CAUSES,
    execute: (script) => void connection.exec(script),
    rows(sql, values) {
      const statement = statements.get(sql) ?? connection.prepare(sql);
      statements.set(sql, statement);
      try {
        if (values.length > 0) statement.bind(values);
        const rows = [];
        while (statement.step()) rows.push(statement.get({}));
        return rows;
      } finally {
        // The statement's own `reset` would throw the step's fault a second time.
        capi.sqlite3_reset(statement);
      }
    },
    inTransaction: () => connection.isOpen() && !capi.sqlite3_get_autocommit(connection),
    close: () => connection.close(),
    codeOf: (error) => (error instanceof SQLite3Error ? error.resultCode : 0),
  };
}
