import type { EntryQuery, Stretch } from '../../campaign/store.ts';
import { EVERYONE } from '../../secrets/player-reports.ts';
import type { Database } from './database.ts';
import { matchFor } from './search-index.ts';

const AMONG = 'witness IN (SELECT value FROM json_each(?))';

/** The entries' JSON, oldest first. */
export function findEntries(database: Database, query: EntryQuery = {}): string[] {
  const { after = 0, before = Infinity, status, actor, noticedBy, sought, inOutline, limit = Infinity } = query;
  const match = sought && matchFor(database, sought, noticedBy);
  const filters = Object.entries({
    'search MATCH ?': match,
    'status = ?': status,
    'actor = ?': actor,
    [`EXISTS (SELECT 1 FROM witnesses WHERE seq = entries.seq AND ${AMONG})`]:
      noticedBy && JSON.stringify([EVERYONE, ...noticedBy]),
  }).flatMap(([condition, value]) => (value ? { condition, value } : []));
  const [tables, seq] = match
    ? ['search CROSS JOIN entries ON seq = search.rowid', 'search.rowid']
    : ['entries', 'seq'];
  // The index skips to a bound only if it is an integer, and a JavaScript number may be bound as a real.
  const range = [`${seq} > CAST(? AS INTEGER)`, `${seq} < CAST(? AS INTEGER)`];
  const where = [...range, ...filters.map(({ condition }) => condition)].join(' AND ');
  const json = inOutline ? 'coalesce(outline, entry)' : 'entry';
  const sql = `SELECT ${json} FROM ${tables} WHERE ${where} ORDER BY ${seq} DESC LIMIT ?`;
  const values = [after, before, ...filters.map(({ value }) => value), limit === Infinity ? -1 : limit];
  return database.column<string>(sql, ...values).reverse();
}

export function endsOf(database: Database, { of, from, to }: Stretch): readonly [number, number] | undefined {
  const sql = `SELECT min(seq) AS first, max(seq) AS last FROM moments WHERE kind = ? AND moment BETWEEN ? AND ?`;
  const [row] = database.rows<{ first: number | null; last: number | null }>(sql, of, from, to);
  return row?.first && row.last ? [row.first, row.last] : undefined;
}

export function countNoticed(database: Database, creatureKeys: readonly string[], upTo: number): number {
  const last = 'SELECT nth FROM witnesses WHERE witness = ? AND seq <= ? ORDER BY seq DESC LIMIT 1';
  const countOf = (witness: string) => database.column<number>(last, witness, upTo)[0] ?? 0;
  const [busiest, ...others] = creatureKeys.toSorted((a, b) => countOf(b) - countOf(a));
  if (busiest === undefined) return countOf(EVERYONE);
  // Two creatures of one player can share a secret, so only one of them can go by their running count.
  const rest = `SELECT count(DISTINCT seq) FROM witnesses AS own WHERE ${AMONG} AND seq <= ?
    AND NOT EXISTS (SELECT 1 FROM witnesses WHERE witness = ? AND seq = own.seq)`;
  const [byOthers = 0] = database.column<number>(rest, JSON.stringify(others), upTo, busiest);
  return countOf(EVERYONE) + countOf(busiest) + byOthers;
}
