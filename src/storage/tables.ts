import type { Entry } from '../campaign/journal.ts';
import type { CampaignData, Picture, Version } from '../campaign/store.ts';
import { kindOfKey } from '../engine/records.ts';
import type { Database } from './database.ts';

/** "SpWr", in the file's header, which is how a campaign is known whatever its name. */
export const APPLICATION_ID = 0x53705772;

const TABLES = `
  CREATE TABLE campaign (ruleset TEXT NOT NULL, seed INTEGER NOT NULL);
  CREATE TABLE keys (place INTEGER PRIMARY KEY, kind TEXT NOT NULL, key TEXT NOT NULL UNIQUE);
  CREATE INDEX keys_by_kind ON keys (kind);
  CREATE TABLE versions (key TEXT NOT NULL, seq INTEGER NOT NULL, record TEXT NOT NULL, UNIQUE (key, seq));
  CREATE INDEX versions_by_seq ON versions (seq);
  CREATE TABLE entries (seq INTEGER PRIMARY KEY, status TEXT NOT NULL, actor TEXT NOT NULL, entry TEXT NOT NULL);
  CREATE INDEX entries_by_status ON entries (status);
  CREATE INDEX entries_by_actor ON entries (actor);
  CREATE TABLE slots (name TEXT PRIMARY KEY, value TEXT NOT NULL);
  CREATE TABLE pictures (hash TEXT PRIMARY KEY, type TEXT NOT NULL, bytes BLOB NOT NULL);
`;

/** Replaces all that a file holds, or nothing. */
export function writeWhole(database: Database, data: CampaignData, format: number): void {
  database.transaction('write', () => {
    for (const table of database.column<string>("SELECT name FROM sqlite_schema WHERE type = 'table'")) {
      database.execute(`DROP TABLE "${table.replaceAll('"', '""')}"`);
    }
    database.execute(`PRAGMA application_id = ${APPLICATION_ID}; PRAGMA user_version = ${format}; ${TABLES}`);
    database.run('INSERT INTO campaign VALUES (?, ?)', data.ruleset, data.seed);
    for (const version of data.versions) insertVersion(database, version);
    for (const entry of data.entries) insertEntry(database, entry);
    for (const [name, value] of Object.entries(data.slots)) writeSlot(database, name, value);
    for (const [hash, picture] of Object.entries(data.pictures)) insertPicture(database, hash, picture);
  });
}

export function insertVersion(database: Database, { key, seq, record }: Version): void {
  database.run('INSERT OR IGNORE INTO keys (kind, key) VALUES (?, ?)', kindOfKey(key), key);
  database.run('INSERT INTO versions VALUES (?, ?, ?)', key, seq, JSON.stringify(record));
}

export function insertEntry(database: Database, entry: Entry): void {
  database.run('INSERT INTO entries VALUES (?, ?, ?, ?)', entry.seq, entry.status, entry.actor, JSON.stringify(entry));
}

export function writeSlot(database: Database, name: string, value: unknown): void {
  if (value === undefined) database.run('DELETE FROM slots WHERE name = ?', name);
  else database.run('INSERT OR REPLACE INTO slots VALUES (?, ?)', name, JSON.stringify(value));
}

export function insertPicture(database: Database, hash: string, { type, bytes }: Picture): void {
  database.run('INSERT OR IGNORE INTO pictures VALUES (?, ?, ?)', hash, type, bytes);
}

export function formatOf(database: Database): number {
  return database.column<number>('PRAGMA user_version')[0] ?? 0;
}
