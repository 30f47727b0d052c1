import type { Entry } from '../../campaign/journal.ts';
import { MARK, slotsToSend } from '../../formats/json-backup.ts';
import { checkFormat } from '../../formats/migrations.ts';
import { openDatabase } from '../campaign-file.ts';
import type { Database } from '../sql/database.ts';
import { formatOf, parseStored, readCampaignRow, readSlots } from '../sql/schema.ts';
import { Moment } from './moment.ts';

/** About a millisecond's work. */
const ROWS_AT_ONCE = 25;

/** The text of a campaign's download, in short pieces. Play may go on between them, and is not part of it. */
export function* downloadOf(path: string): Generator<string, void> {
  const database = openDatabase(path);
  try {
    const { moment, slots, heading } = database.transaction('read', () => ({
      heading: { spellwright: MARK, format: formatOf(database), ruleset: readCampaignRow(database).ruleset },
      slots: readSlots(database),
      moment: new Moment(database),
    }));
    checkFormat(path, heading.format);
    yield `${JSON.stringify(heading).slice(0, -1)},"versions":[`;
    yield* versionsText(database, moment);
    yield '],"entries":[';
    yield* entriesText(database, moment);
    yield `],"slots":${JSON.stringify(slotsToSend(slots))},"pictures":{`;
    yield* picturesText(moment);
    yield '}}\n';
  } finally {
    database.close();
  }
}

function* rowsText<Row extends { id: number }>(read: (after: number) => Row[], shape: (row: Row) => object) {
  for (let rows = read(0), comma = ''; rows.length > 0; rows = read(rows.at(-1)?.id ?? 0), comma = ',') {
    yield comma + rows.map((row) => JSON.stringify(shape(row))).join();
  }
}

function versionsText(database: Database, moment: Moment): Generator<string> {
  const sql = 'SELECT rowid AS id, * FROM versions WHERE rowid > ? AND +seq <= ? ORDER BY rowid LIMIT ?';
  type Row = { id: number; key: string; seq: number; record: string };
  return rowsText(
    (after) => moment.read(() => database.rows<Row>(sql, after, moment.head, ROWS_AT_ONCE)),
    ({ key, seq, record }) => ({ key, seq, record: parseStored(database, record) }),
  );
}

function entriesText(database: Database, moment: Moment): Generator<string> {
  const sql = 'SELECT seq AS id, entry FROM entries WHERE seq > ? AND seq <= ? ORDER BY seq LIMIT ?';
  return rowsText(
    (after) => moment.read(() => database.rows<{ id: number; entry: string }>(sql, after, moment.head, ROWS_AT_ONCE)),
    ({ id, entry }) => ({ ...parseStored<Entry>(database, entry), status: moment.statuses.get(id) ?? 'live' }),
  );
}

function* picturesText(moment: Moment): Generator<string> {
  for (const [index, { hash, type }] of moment.pictures.entries()) {
    yield `${index > 0 ? ',' : ''}${JSON.stringify(hash)}:{"type":${JSON.stringify(type)},"base64":"`;
    for (const { buffer, byteOffset, length } of moment.partsOf(hash)) {
      yield Buffer.from(buffer, byteOffset, length).toString('base64');
    }
    yield '"}';
  }
}
