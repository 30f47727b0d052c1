import type { Entry, EntryStatus } from '../campaign/journal.ts';
import { type CampaignData, type EntryQuery, type Picture, parseFrozen, type Store } from '../campaign/store.ts';
import type { Named } from '../engine/records.ts';
import type { Changes } from '../engine/world.ts';
import type { Database } from './database.ts';
import { FileError } from './errors.ts';
import { insertEntry, insertPicture, insertVersion, writeSlot } from './tables.ts';

interface Stored {
  readonly seq: number;
  readonly record: Named | undefined;
}

/** A campaign in a SQLite file, which several programs may have open at once. */
export class SqliteStore implements Store {
  readonly ruleset: string;
  readonly seed: number;
  private readonly database: Database;
  private readonly afterWrite: () => void;
  /** The latest version of each record read so far, as of the entry `cachedAt`. */
  private readonly latest = new Map<string, Stored>();
  private cachedAt = 0;

  constructor(database: Database, afterWrite: () => void = () => {}) {
    const [campaign] = database.rows<{ ruleset: string; seed: number }>('SELECT ruleset, seed FROM campaign');
    if (!campaign) throw new FileError(database.path, 'is damaged: it names no rule set.');
    this.database = database;
    this.afterWrite = afterWrite;
    this.ruleset = campaign.ruleset;
    this.seed = campaign.seed;
  }

  transaction<T>(work: () => T): T {
    if (this.database.inTransaction) return work();
    let result: T;
    try {
      result = this.database.transaction('write', work);
    } catch (error) {
      // The next entry will take the number of the one that was rolled back.
      this.latest.clear();
      this.cachedAt = 0;
      throw error;
    }
    this.afterWrite();
    return result;
  }

  head(): number {
    return this.database.column<number | null>('SELECT max(seq) FROM entries')[0] ?? 0;
  }

  read(key: string, asOf: number): Named | undefined {
    if (asOf > this.cachedAt) this.catchUp();
    const latest = this.latest.get(key) ?? this.version(key, this.cachedAt);
    this.latest.set(key, latest);
    return (latest.seq <= asOf ? latest : this.version(key, asOf)).record;
  }

  keys(kind: string): readonly string[] {
    return this.database.column('SELECT key FROM keys WHERE kind = ? ORDER BY place', kind);
  }

  revision(key: string): number {
    return this.database.column<number | null>('SELECT max(seq) FROM versions WHERE key = ?', key)[0] ?? 0;
  }

  writers(key: string, after: number): number[] {
    return this.database.column('SELECT seq FROM versions WHERE key = ? AND seq > ? ORDER BY seq', key, after);
  }

  append(entry: Entry, changes: Changes): void {
    insertEntry(this.database, entry);
    for (const [key, record] of changes) insertVersion(this.database, { key, seq: entry.seq, record: record ?? null });
  }

  setStatus(seq: number, status: EntryStatus): void {
    const sql = "UPDATE entries SET status = ?, entry = json_set(entry, '$.status', ?) WHERE seq = ?";
    this.database.run(sql, status, status, seq);
  }

  entry(seq: number): Entry | undefined {
    return this.entries({ after: seq - 1, before: seq + 1 })[0];
  }

  entries({ after = 0, before = Infinity, status, actor, limit = Infinity }: EntryQuery = {}): Entry[] {
    const filters = Object.entries({ status, actor }).flatMap(([column, value]) => (value ? { column, value } : []));
    const where = ['seq > ?', 'seq < ?', ...filters.map(({ column }) => `${column} = ?`)].join(' AND ');
    const sql = `SELECT entry FROM entries WHERE ${where} ORDER BY seq DESC LIMIT ?`;
    const values = [after, before, ...filters.map(({ value }) => value), limit === Infinity ? -1 : limit];
    const newestFirst = this.database.column<string>(sql, ...values);
    return newestFirst.reverse().map((json) => this.parse(json));
  }

  slot(name: string): unknown {
    const [json] = this.database.column<string>('SELECT value FROM slots WHERE name = ?', name);
    return json === undefined ? undefined : this.parse(json);
  }

  setSlot(name: string, value: unknown): void {
    writeSlot(this.database, name, value);
  }

  picture(hash: string): Picture | undefined {
    const [row] = this.database.rows<Picture>('SELECT type, bytes FROM pictures WHERE hash = ?', hash);
    return row && { type: row.type, bytes: row.bytes };
  }

  addPicture(hash: string, picture: Picture): void {
    insertPicture(this.database, hash, picture);
  }

  dump(): CampaignData {
    const { database, ruleset, seed } = this;
    return database.transaction('read', () => {
      const versions = database
        .rows<{ key: string; seq: number; record: string }>('SELECT * FROM versions ORDER BY rowid')
        .map(({ key, seq, record }) => ({ key, seq, record: this.parse<Named | null>(record) }));
      const slots = database
        .rows<{ name: string; value: string }>('SELECT * FROM slots ORDER BY name')
        .map(({ name, value }) => [name, this.parse(value)] as const);
      const pictures = database
        .rows<Picture & { hash: string }>('SELECT * FROM pictures ORDER BY hash')
        .map(({ hash, ...picture }) => [hash, picture] as const);
      const entries = this.entries();
      return {
        ruleset,
        seed,
        versions,
        entries,
        slots: Object.fromEntries(slots),
        pictures: Object.fromEntries(pictures),
      };
    });
  }

  close(): void {
    this.database.close();
  }

  private version(key: string, asOf: number): Stored {
    const sql = 'SELECT seq, record FROM versions WHERE key = ? AND seq <= ? ORDER BY seq DESC LIMIT 1';
    const [row] = this.database.rows<{ seq: number; record: string }>(sql, key, asOf);
    return { seq: row?.seq ?? 0, record: (row && this.parse<Named | null>(row.record)) ?? undefined };
  }

  /** Forgets the records that have been written since, by this program or another. */
  private catchUp(): void {
    const head = this.head();
    if (this.latest.size > 0) {
      const written = this.database.column<string>('SELECT key FROM versions WHERE seq > ?', this.cachedAt);
      for (const key of written) this.latest.delete(key);
    }
    this.cachedAt = head;
  }

  private parse<T>(json: string): T {
    try {
      return parseFrozen(json);
    } catch {
      throw new FileError(this.database.path, 'is damaged. "spellwright restore" lists its backups.');
    }
  }
}
