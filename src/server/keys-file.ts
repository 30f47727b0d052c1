import { closeSync, existsSync, fsyncSync, openSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Database } from '../storage/database.ts';
import { onFile } from '../storage/index.ts';

const OWNER_ONLY = 0o600;
const BUSY_CODES = ['EPERM', 'EACCES', 'EBUSY'];
const BUSY_TRIES = 300;
const BUSY_PAUSE_MS = 10;

/** Windows refuses to replace a file while any program reads it, and to read it while it is being replaced. */
function whenFree<T>(work: () => T): T {
  for (let tries = 1; ; tries++) {
    try {
      return work();
    } catch (error) {
      const busy = process.platform === 'win32' && BUSY_CODES.includes((error as NodeJS.ErrnoException).code ?? '');
      if (!busy || tries === BUSY_TRIES) throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, BUSY_PAUSE_MS);
    }
  }
}

/** Makes a rename outlast a power cut, where the system can flush a folder. Windows and some shared drives cannot. */
function flushFolder(folder: string): void {
  let handle: number | undefined;
  try {
    handle = openSync(folder, 'r');
    fsyncSync(handle);
  } catch {
    // The rename itself has succeeded.
  } finally {
    if (handle !== undefined) closeSync(handle);
  }
}

/** The text of a data folder's keys, which several servers may read and change at once. */
export class KeysFile {
  readonly path: string;
  private readonly folder: string;
  private isLocked = false;

  constructor(folder: string) {
    this.folder = folder;
    this.path = join(folder, '.spellwright-keys.json');
  }

  read(): string {
    return onFile(this.path, () => whenFree(() => readFileSync(this.path, 'utf8')));
  }

  /** Call it inside `locked`. A reader gets the old text or the new, never a part. */
  write(text: string): void {
    const draft = `${this.path}.draft`;
    onFile(this.path, () => {
      whenFree(() => rmSync(draft, { force: true }));
      writeFileSync(draft, text, { flag: 'wx', mode: OWNER_ONLY, flush: true });
      whenFree(() => renameSync(draft, this.path));
    });
    flushFolder(this.folder);
  }

  /**
   * Runs `work` while no other server of the folder does. Node has no file locks, so this takes SQLite's on an empty
   * database. The system releases it when its holder dies.
   */
  locked<T>(work: () => T): T {
    if (this.isLocked) return work();
    const path = join(this.folder, '.spellwright-keys.lock');
    if (!existsSync(path)) onFile(path, () => writeFileSync(path, '', { flag: 'a', mode: OWNER_ONLY }));
    const lock = new Database(path);
    try {
      lock.execute('PRAGMA journal_mode = MEMORY; BEGIN IMMEDIATE');
      this.isLocked = true;
      return work();
    } finally {
      this.isLocked = false;
      lock.close();
    }
  }
}
