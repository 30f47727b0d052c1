// An import's entry can run to megabytes. These keep its bulk out of the way of play.
import type { Named } from '../engine/records.ts';
import type { Changes } from '../engine/world.ts';
import type { Entry } from './journal.ts';
import { type Packed, parseFrozen, type Store } from './store.ts';

/** In characters of JSON. No player's command is so long. */
export const BULKY = 2 ** 16;
/** About a millisecond's work. */
const RECORDS_AT_ONCE = 100;

/** All of an entry that the log shows: without the keys that it read and wrote, or an input that is bulky. */
export function outlineOf({ read: _, ...entry }: Entry): Entry {
  const { intent } = entry;
  const isBulky = intent !== undefined && JSON.stringify(intent).length > BULKY;
  return { ...entry, before: {}, intent: isBulky ? { action: intent.action } : intent };
}

export function outlineAt(store: Store, seq: number): Entry | undefined {
  return store.entries({ after: seq - 1, before: seq + 1, inOutline: true })[0];
}

export function pack({ intent, before, read }: Entry, changes: Changes): Packed {
  const all = [...changes].map(([key, record]) => [key, record ?? null]);
  const records = Array.from({ length: Math.ceil(all.length / RECORDS_AT_ONCE) }, (_, index) =>
    JSON.stringify(Object.fromEntries(all.slice(index * RECORDS_AT_ONCE, (index + 1) * RECORDS_AT_ONCE))),
  );
  return { bulk: JSON.stringify({ intent, before, read }), records };
}

/** The whole entry's JSON. */
export function joinPacked({ intent: _, before: __, ...rest }: Entry, { bulk }: Packed): string {
  return `${JSON.stringify(rest).slice(0, -1)},${bulk.slice(1)}`;
}

/** Reads the records a few at a time, and awaits `pause` in between. */
export async function unpackRecords({ records }: Packed, pause: () => Promise<void>): Promise<Changes> {
  const changes = new Map<string, Named | undefined>();
  for (const json of records) {
    const some = parseFrozen<Record<string, Named | null>>(json);
    for (const [key, record] of Object.entries(some)) changes.set(key, record ?? undefined);
    await pause();
  }
  return changes;
}
