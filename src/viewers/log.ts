import type { Entry } from '../campaign/journal.ts';
import { fold, sameName } from '../engine/names.ts';
import type { Participant } from '../secrets/tell-players.ts';
import { entryView, participantsIn } from './entries.ts';
import type { KnownCampaign } from './known-campaign.ts';
import type { EntryView, LogPage, LogQuery } from './types.ts';

const USUAL_PAGE = 50;
/** A search that has read this many entries gives what it has, and where to go on from. */
const MOST_READ = 5_000;

/** The newest entries that match. The search runs over the viewer's own words, so it finds no secret. */
export function logPage(known: KnownCampaign, query: LogQuery = {}): LogPage {
  const { after = 0, before = Infinity, limit = USUAL_PAGE, since, who } = query;
  const earliest = since === undefined ? -Infinity : Date.parse(since);
  const newest = Math.min(before - 1, known.logLength);
  const involves = who === undefined ? () => true : involving(known, who);
  const entries: EntryView[] = [];
  let number = newest;
  for (const entry of newestFirst(known, newest, limit + 1)) {
    if (number <= after || Date.parse(entry.writtenAt) < earliest) break;
    const view = involves(entry) ? entryView(known, entry, number) : undefined;
    const matching = view !== undefined && matches(view, query);
    if ((matching && entries.length === limit) || newest - number >= MOST_READ) {
      return { entries: entries.reverse(), older: number + 1 };
    }
    if (matching) entries.push(view);
    number--;
  }
  return { entries: entries.reverse() };
}

/** The entries that the viewer noticed, back from the one that has this number in their log. */
function* newestFirst(known: KnownCampaign, number: number, batch: number): Generator<Entry> {
  const last = number === known.logLength ? known.campaign.store.head() : known.seqOf(number);
  for (let before = (last ?? 0) + 1; before > 1; ) {
    const entries = known.entries({ before, limit: batch });
    before = entries[0]?.seq ?? 0;
    yield* entries.reverse();
  }
}

/** The casters and figures who have been removed, each under their last name. Only the GM is told. */
export function departed({ campaign: { store }, ruleSet, knowledge }: KnownCampaign): Participant[] {
  const keys = knowledge ? [] : [ruleSet.casters, ruleSet.figures].flatMap(({ id }) => store.keys(id));
  return keys.flatMap((key) => {
    const last = store.revision(key) ?? 0;
    const name = store.read(key, last) ? undefined : store.read(key, last - 1)?.name;
    return name === undefined ? [] : [{ key, name }];
  });
}

/** Someone who is there now is found under every name that they have had. So, for the GM, is someone who has gone. */
export function involving(known: KnownCampaign, who: string): (entry: Entry) => boolean {
  const wanted = known.keyOfCreature(who);
  const gone = new Set(wanted ? [] : departed(known).flatMap(({ key, name }) => (sameName(name, who) ? key : [])));
  return (entry) =>
    participantsIn(known, entry).some(({ key, name }) =>
      wanted ? key === wanted : gone.has(key) || sameName(name, who),
    );
}

function matches(entry: EntryView, { search, group, inForce }: LogQuery): boolean {
  if (inForce && entry.status !== 'live') return false;
  if (group !== undefined && entry.group !== group) return false;
  if (!search) return true;
  const text = fold([entry.headline, entry.by, ...entry.lines.map((line) => line.text)].join(' '));
  return fold(search)
    .split(' ')
    .every((word) => text.includes(word));
}
