import type { Entry } from '../../campaign/journal.ts';
import type { CampaignRows, Version } from '../../campaign/store.ts';
import type { Database } from './database.ts';
import { Moment } from './moment.ts';
import { parseStored, readCampaignRow, readSlots } from './schema.ts';

/** About a millisecond's work. */
const ROWS_AT_ONCE = 25;

/** A campaign as it stands now, without its pictures. Its lists are read afresh each time that they are gone through. */
export function storedRows(database: Database): CampaignRows {
  return database.transaction('read', () => {
    const moment = new Moment(database);
    const listOf = <T>(pages: (database: Database, moment: Moment) => Iterable<T[]>) => ({
      *[Symbol.iterator]() {
        for (const page of pages(database, moment)) yield* page;
      },
    });
    const lists = { versions: listOf(versionPages), entries: listOf(entryPages) };
    return { ...readCampaignRow(database), ...lists, slots: readSlots(database), pictures: {} };
  });
}

export function* versionPages(database: Database, moment: Moment): Generator<Version[]> {
  const sql = 'SELECT rowid AS id, * FROM versions WHERE rowid > ? AND +seq <= ? ORDER BY rowid LIMIT ?';
  for (const rows of pagesOf<{ id: number; key: string; seq: number; record: string }>(database, moment, sql)) {
    yield rows.map(({ key, seq, record }) => ({ key, seq, record: parseStored(database, record) }));
  }
}

export function* entryPages(database: Database, moment: Moment): Generator<Entry[]> {
  const sql = 'SELECT seq AS id, entry FROM entries WHERE seq > ? AND seq <= ? ORDER BY seq LIMIT ?';
  for (const rows of pagesOf<{ id: number; entry: string }>(database, moment, sql)) {
    yield rows.map(({ id, entry }) => ({
      ...parseStored<Entry>(database, entry),
      status: moment.statuses.get(id) ?? 'live',
    }));
  }
}

function* pagesOf<Row extends { id: number }>(database: Database, moment: Moment, sql: string): Generator<Row[]> {
  const read = (after: number) => moment.read(() => database.rows<Row>(sql, after, moment.head, ROWS_AT_ONCE));
  for (let rows = read(0); rows.length > 0; rows = read(rows.at(-1)?.id ?? 0)) yield rows;
}
