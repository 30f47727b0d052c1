import type { Entry } from '../campaign/journal.ts';
import { recordsAt } from '../campaign/records.ts';
import { kindOfKey } from '../engine/records.ts';
import { referredToAs } from '../engine/renaming.ts';
import { CREATURE } from '../engine/text.ts';
import { Knowledge } from '../secrets/knowledge.ts';
import { Standings } from '../secrets/standings.ts';
import type { KnownCampaign } from './known-campaign.ts';
import type { RenameView } from './types.ts';

/** The names that an entry changed. A player gets only those that they knew both before and after. */
export function renamesIn(known: KnownCampaign, { seq, renames }: Entry): RenameView[] | undefined {
  const views = renames?.flatMap(({ key, from, to }) => {
    const kind = referredToAs(known.ruleSet.kind(kindOfKey(key)));
    return knewOf(known, seq - 1, kind, from) && knewOf(known, seq, kind, to) ? [{ kind, from, to }] : [];
  });
  return views?.length ? views : undefined;
}

function knewOf({ campaign, ruleSet, ownKeys }: KnownCampaign, seq: number, kind: string, name: string): boolean {
  if (!ownKeys) return true;
  const records = recordsAt(campaign.store, seq);
  const own = ownKeys.flatMap((key) => records.withKey(key)?.name ?? []);
  const knowledge = new Knowledge(own, new Standings(ruleSet, records));
  if (kind === CREATURE) return knowledge.sees(name);
  return kind === ruleSet.spells.id ? knowledge.knowsSpell(name) : knowledge.knowsRecord(kind, name);
}
