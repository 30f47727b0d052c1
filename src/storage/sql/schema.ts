import type { Entry, EntryStatus } from '../../campaign/journal.ts';
import { BULKY, outlineOf } from '../../campaign/packing.ts';
import { type CampaignData, type CampaignRows, parseFrozen, type Version } from '../../campaign/store.ts';
import { kindOfKey, type Named } from '../../engine/records.ts';
import { witnessesOf } from '../../secrets/player-reports.ts';
import { DamagedFile } from '../errors.ts';
import type { Database } from './database.ts';
import {
  insertParts,
  insertPicture,
  listPictures,
  PICTURES_TABLE,
  type PictureInParts,
  readPicture,
} from './pictures.ts';
import { indexEntry, SEARCH_TABLES } from './search-index.ts';

/** "SpWr", in the file's header, which is how a campaign is known whatever its name. */
const APPLICATION_ID = 0x53705772;
const APPLICATION_ID_AT = 68;
export const HEADER_LENGTH = APPLICATION_ID_AT + 4;

export function isCampaignHeader(bytes: Uint8Array): boolean {
  if (bytes.length < HEADER_LENGTH || String.fromCharCode(...bytes.subarray(0, 16)) !== 'SQLite format 3\0')
    return false;
  return new DataView(bytes.buffer, bytes.byteOffset).getInt32(APPLICATION_ID_AT) === APPLICATION_ID;
}

const TABLES = `
  CREATE TABLE file.campaign (ruleset TEXT NOT NULL, seed INTEGER);
  CREATE TABLE file.keys (place INTEGER PRIMARY KEY, kind TEXT NOT NULL, key TEXT NOT NULL UNIQUE);
  CREATE INDEX file.keys_by_kind ON keys (kind);
  CREATE TABLE file.versions (key TEXT NOT NULL, seq INTEGER NOT NULL, record TEXT NOT NULL, UNIQUE (key, seq));
  CREATE INDEX file.versions_by_seq ON versions (seq);
  CREATE TABLE file.entries (seq INTEGER PRIMARY KEY, status TEXT NOT NULL, actor TEXT NOT NULL, outline TEXT, entry TEXT NOT NULL);
  CREATE INDEX file.entries_by_status ON entries (status);
  CREATE INDEX file.entries_by_actor ON entries (actor);
  CREATE INDEX file.entries_by_actor_and_status ON entries (actor, status);
  CREATE TABLE file.witnesses (witness TEXT NOT NULL, seq INTEGER NOT NULL, nth INTEGER NOT NULL, PRIMARY KEY (witness, seq)) WITHOUT ROWID;
  CREATE TABLE file.moments (kind TEXT NOT NULL, moment INTEGER NOT NULL, seq INTEGER NOT NULL, PRIMARY KEY (kind, moment, seq)) WITHOUT ROWID;
  CREATE TABLE file.slots (name TEXT PRIMARY KEY, value TEXT NOT NULL);
  ${PICTURES_TABLE};
  ${SEARCH_TABLES}
`;

/** Replaces all that a file holds, or nothing. `more` are pictures that come a part at a time. */
export function writeWhole(
  database: Database,
  data: CampaignRows,
  format: number,
  more: readonly PictureInParts[] = [],
): void {
  database.transaction('write', () => {
    // A full-text table comes first, having no root page, and takes its own tables with it.
    const tables = "SELECT name FROM file.sqlite_schema WHERE type = 'table' ORDER BY rootpage";
    for (const table of database.column<string>(tables)) {
      database.execute(`DROP TABLE IF EXISTS file."${table.replaceAll('"', '""')}"`);
    }
    database.execute(`PRAGMA file.application_id = ${APPLICATION_ID}; PRAGMA file.user_version = ${format}; ${TABLES}`);
    database.run('INSERT INTO campaign VALUES (?, ?)', data.ruleset, data.seed ?? null);
    for (const version of data.versions) insertVersion(database, version);
    for (const entry of data.entries) insertEntry(database, entry);
    for (const [name, value] of Object.entries(data.slots)) writeSlot(database, name, value);
    for (const [hash, picture] of Object.entries(data.pictures)) insertPicture(database, hash, picture);
    for (const picture of more) insertParts(database, picture);
  });
}

export function readWhole(database: Database): CampaignData {
  return database.transaction('read', () => {
    const versions = database
      .rows<{ key: string; seq: number; record: string }>('SELECT * FROM versions ORDER BY rowid')
      .map(({ key, seq, record }) => ({ key, seq, record: parseStored<Named | null>(database, record) }));
    const entries = database
      .column<string>('SELECT entry FROM entries ORDER BY seq')
      .map((json) => parseStored<Entry>(database, json));
    const pictures = listPictures(database).flatMap(({ hash }) => {
      const picture = readPicture(database, hash);
      return picture ? [[hash, picture] as const] : [];
    });
    const slots = readSlots(database);
    return { ...readCampaignRow(database), versions, entries, slots, pictures: Object.fromEntries(pictures) };
  });
}

export function readSlots(database: Database): CampaignData['slots'] {
  const rows = database.rows<{ name: string; value: string }>('SELECT * FROM slots ORDER BY name');
  return Object.fromEntries(rows.map(({ name, value }) => [name, parseStored(database, value)]));
}

export type CampaignRow = Pick<CampaignData, 'ruleset' | 'seed'>;

export function readCampaignRow(database: Database): CampaignRow {
  const [row] = database.rows<{ ruleset: string; seed: number | null }>('SELECT ruleset, seed FROM campaign');
  if (!row) throw new DamagedFile(database.path, 'is damaged: it names no rule set.');
  return { ruleset: row.ruleset, seed: row.seed ?? undefined };
}

export function parseStored<T>({ path }: { readonly path: string }, json: string): T {
  try {
    return parseFrozen(json);
  } catch {
    throw new DamagedFile(path);
  }
}

export function insertVersion(database: Database, { key, seq, record }: Version): void {
  database.run('INSERT OR IGNORE INTO keys (kind, key) VALUES (?, ?)', kindOfKey(key), key);
  database.run('INSERT INTO versions VALUES (?, ?, ?)', key, seq, JSON.stringify(record));
}

/** `objects` are JSON, each with some records by key. */
export function insertPackedVersions(database: Database, seq: number, objects: readonly string[]): void {
  for (const json of objects) {
    database.run("INSERT INTO versions SELECT key, ?, coalesce(value, 'null') FROM json_each(?)", seq, json);
  }
  const keys = "SELECT substr(key, 1, instr(key, '/') - 1), key FROM versions WHERE seq = ? ORDER BY rowid";
  database.run(`INSERT OR IGNORE INTO keys (kind, key) ${keys}`, seq);
}

export function updateStatus(database: Database, seq: number, status: EntryStatus): void {
  const set = "status = ?1, outline = json_set(outline, '$.status', ?1), entry = json_set(entry, '$.status', ?1)";
  database.run(`UPDATE entries SET ${set} WHERE seq = ?2 AND status != ?1`, status, seq);
}

/** With its `json` given, the entry may be an outline. */
export function insertEntry(database: Database, entry: Entry, json = JSON.stringify(entry)): void {
  const outline = json.length > BULKY ? JSON.stringify(outlineOf(entry)) : null;
  database.run('INSERT INTO entries VALUES (?, ?, ?, ?, ?)', entry.seq, entry.status, entry.actor, outline, json);
  indexEntry(database, entry);
  const moments = "INSERT INTO moments VALUES ('clock', ?2, ?1), ('written', ?3, ?1)";
  database.run(moments, entry.seq, entry.clock, Date.parse(entry.writtenAt) || 0);
  // Each witness's entries are counted as they come, so that a player's numbering needs no count of the whole journal.
  const last = 'SELECT nth FROM witnesses WHERE witness = ?1 ORDER BY seq DESC LIMIT 1';
  for (const witness of witnessesOf(entry.told)) {
    database.run(`INSERT INTO witnesses VALUES (?1, ?2, coalesce((${last}), 0) + 1)`, witness, entry.seq);
  }
}

export function writeSlot(database: Database, name: string, value: unknown): void {
  if (value === undefined) database.run('DELETE FROM slots WHERE name = ?', name);
  else database.run('INSERT OR REPLACE INTO slots VALUES (?, ?)', name, JSON.stringify(value));
}

export function formatOf(database: Database): number {
  return database.column<number>('PRAGMA file.user_version')[0] ?? 0;
}
