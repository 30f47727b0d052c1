import { CAMPAIGN } from '../../engine/records.ts';
import { formatClock } from '../../engine/time/durations.ts';
import { lastUndone } from '../history.ts';
import type { Entry } from '../journal.ts';
import { cardOf } from './creatures.ts';
import { digest, recordDigest } from './digest.ts';
import { entryNumbered } from './entries.ts';
import { logPage } from './log.ts';
import { actionsOffered } from './offers.ts';
import type { Repeat, TableView } from './types.ts';
import type { Vantage } from './vantage.ts';
import { waitingFor } from './waiting.ts';

const RECENT_ENTRIES = 30;
/** How many of the viewer's entries are searched for casts to repeat. */
const RECENT_ACTS = 60;

export function tableView(vantage: Vantage): TableView {
  const { world, ruleSet, campaign, author, sight } = vantage;
  const { store } = campaign;
  const acts = store.entries({ status: 'live', actor: sight && author, limit: RECENT_ACTS });
  const casts = acts.filter(({ intent, caster }) => intent?.action === 'cast' && world.kindOfCreature(caster ?? ''));
  const view = {
    title: world.get(CAMPAIGN, 'campaign').title,
    ruleset: { id: ruleSet.id, name: ruleSet.name, hasMap: ruleSet.map !== undefined },
    clock: { seconds: world.now, text: formatClock(world.now), round: world.round },
    creatures: world.creatures().map((creature) => ({
      ...cardOf(vantage, creature),
      lastCast: repeatOf(
        vantage,
        casts.findLast(({ caster }) => caster === creature.name),
      ),
    })),
    waiting: waitingFor(vantage).map((each) => each.view),
    log: logPage(vantage, { limit: RECENT_ENTRIES }).entries,
    actions: actionsOffered(vantage),
    undo: mention(vantage, acts.at(-1)),
    redo: mention(vantage, lastUndone({ store, author })),
    lastCast: repeatOf(vantage, casts.at(-1)),
  };
  return { version: digest([view, sight ? recordsKnown(vantage) : store.head()]).toString(36), ...view };
}

/** A change to a sheet, a spell or the map may show nowhere on the table. */
function recordsKnown({ ruleSet, source }: Vantage): string[] {
  return ruleSet.kinds.filter((kind) => kind !== CAMPAIGN).flatMap(({ id }) => source.list(id).map(recordDigest));
}

function mention(vantage: Vantage, entry: Entry | undefined): TableView['undo'] {
  const view = entry && entryNumbered(vantage, vantage.numberOf(entry.seq) ?? 0);
  return view && { seq: view.seq, headline: view.headline };
}

function repeatOf(vantage: Vantage, entry: Entry | undefined): Repeat | undefined {
  if (!entry?.intent) return undefined;
  const { action, input } = entry.intent;
  return { headline: mention(vantage, entry)?.headline ?? '', intent: { action, input } };
}
