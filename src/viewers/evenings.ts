import type { KnownCampaign } from './known-campaign.ts';
import { candidates } from './log.ts';
import type { LogQuery } from './types.ts';

/** A longer break than this, in real time, starts a new evening of play. */
const LONGEST_PAUSE_MS = 6 * 3600 * 1000;

export interface Evening {
  readonly since: string;
  readonly until: string;
  /** The viewer's number for its first entry. Pass it as `before` for earlier evenings. */
  readonly first: number;
}

/** The latest evenings, the latest first. Only their own entries are read. */
export function eveningsOf(known: KnownCampaign, { before, limit = 4 }: Pick<LogQuery, 'before' | 'limit'>): Evening[] {
  const evenings: { -readonly [Key in keyof Evening]: Evening[Key] }[] = [];
  let number = Math.min(before ?? Infinity, known.logLength + 1);
  let later = Infinity;
  for (const { writtenAt } of candidates(known, { before }, 200)) {
    number--;
    const evening = Math.abs(later - Date.parse(writtenAt)) > LONGEST_PAUSE_MS ? undefined : evenings.at(-1);
    later = Date.parse(writtenAt);
    if (evening) {
      evening.first = number;
      if (writtenAt < evening.since) evening.since = writtenAt;
      if (writtenAt > evening.until) evening.until = writtenAt;
    } else if (evenings.length < limit) evenings.push({ since: writtenAt, until: writtenAt, first: number });
    else break;
  }
  return evenings;
}
