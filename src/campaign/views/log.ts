import { fold, sameName } from '../../engine/names.ts';
import { entryNumbered } from './entries.ts';
import type { EntryView, LogPage, LogQuery } from './types.ts';
import type { Vantage } from './vantage.ts';

const USUAL_PAGE = 50;
/** A search that has read this many entries gives what it has, and where to go on from. */
const MOST_READ = 5_000;

/** The newest entries that match. The search runs over the viewer's own words, so it finds no secret. */
export function logPage(vantage: Vantage, query: LogQuery = {}): LogPage {
  const { after = 0, before = Infinity, limit = USUAL_PAGE, since } = query;
  const earliest = since === undefined ? -Infinity : Date.parse(since);
  const newest = Math.min(before - 1, vantage.logLength);
  const entries: EntryView[] = [];
  for (let number = newest; number > after; number--) {
    const entry = entryNumbered(vantage, number);
    if (!entry || Date.parse(entry.writtenAt) < earliest) break;
    const matching = matches(entry, query);
    if ((matching && entries.length === limit) || newest - number >= MOST_READ) {
      return { entries: entries.reverse(), older: number + 1 };
    }
    if (matching) entries.push(entry);
  }
  return { entries: entries.reverse() };
}

function matches(entry: EntryView, { search, who, group, inForce }: LogQuery): boolean {
  if (inForce && entry.status !== 'live') return false;
  if (group !== undefined && entry.group !== group) return false;
  if (who !== undefined && !takesPart(entry, who)) return false;
  if (!search) return true;
  const text = fold([entry.headline, entry.by, ...entry.lines.map((line) => line.text)].join(' '));
  return fold(search)
    .split(' ')
    .every((word) => text.includes(word));
}

function takesPart({ caster, lines, moves }: EntryView, name: string): boolean {
  const named = [caster, ...[...lines, ...moves].map(({ who }) => who)];
  return named.some((who) => who !== undefined && sameName(who, name));
}
