import type { Journal } from '../../campaign/past-names.ts';
import { recordsAt } from '../../campaign/records.ts';
import { isDeepEqual } from '../../engine/equality.ts';
import type { Line } from '../../engine/report.ts';
import type { RecordSource } from '../../engine/world.ts';
import { Knowledge } from '../../secrets/knowledge.ts';
import { KnownRecords } from '../../secrets/known-records.ts';
import { linesFor } from '../../secrets/lines.ts';
import { lineForAnyone } from '../../secrets/player-reports.ts';
import { Standings } from '../../secrets/standings.ts';
import { planAsKnown } from '../../secrets/tell-players.ts';
import { oldLineFor } from './lines.ts';
import type { OldKnowledge } from './roster.ts';
import type { OldEntry } from './shapes.ts';

/** Under format 1, walls hid nobody and every spell was open to all. */
class OldStandings extends Standings {
  override of(name: string) {
    const standing = super.of(name);
    return standing === 'hidden' && !this.world.creature(name).hidden ? 'seen' : standing;
  }

  override holdsSpell(): boolean {
    return true;
  }
}

/**
 * The plan that the caster's player read. It is the recorded one unless a secret, such as a foe's armour, bore on it.
 * Then it is the one that they could have made themselves.
 */
export function oldPlan({ ruleSet, store }: Journal, entry: OldEntry, knowledge: OldKnowledge): Line[] {
  const { intent, base, caster, lines } = entry;
  if (!intent || caster === undefined) return [];
  const planned = lines.filter((line) => line.planned);
  const houseRules = planned.filter(({ audience }) => audience === 'all').map(lineForAnyone);
  const amounts = planned.filter(({ audience }) => audience !== 'all');
  if (amounts.length === 0) return houseRules;

  const before = new OldStandings(ruleSet, recordsAt(store, base));
  const amountsFrom = (source: RecordSource) => {
    const statements = planAsKnown(ruleSet, source, intent).filter(({ planned, who }) => planned && who !== undefined);
    return linesFor(new Knowledge([caster], before), statements);
  };
  const known = amountsFrom(new KnownRecords(before, [caster]));
  const recorded = amounts.flatMap((line) => oldLineFor(knowledge, line, caster) ?? []);
  const heldNoSecret =
    isDeepEqual(known, recorded) || (known.length > 0 && isDeepEqual(known, amountsFrom(before.source)));
  return [...(heldNoSecret ? recorded : known), ...houseRules];
}
