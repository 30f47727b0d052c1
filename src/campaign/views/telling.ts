import type { Action } from '../../engine/action.ts';
import type { Line } from '../../engine/report.ts';
import type { RuleSet } from '../../engine/rule-set.ts';
import type { Entry } from '../journal.ts';
import { linesFor } from './lines.ts';
import type { Sight } from './sight.ts';

/** An entry in the words that one player gets. */
export interface Telling {
  readonly headline: string;
  readonly caster?: string | undefined;
  readonly lines: readonly Line[];
}

export const UNSEEN_HAND = 'Something happens';

/** An old entry may name an action that the rules no longer have. */
export function actionOf(ruleSet: RuleSet, { intent }: Pick<Entry, 'intent'>): Action | undefined {
  return ruleSet.actions.find(({ id }) => id === intent?.action);
}

/** What happened in an entry, as far as a player could tell. There is nothing if they would not notice it. */
export function tell(ruleSet: RuleSet, entry: Entry, sight: Sight): Telling | undefined {
  const { caster, headline } = entry;
  const action = actionOf(ruleSet, entry);
  // A correction's own line lists every die of the old entry, whoever rolled it.
  const happened = entry.lines.filter(({ planned, rule }) => !planned && rule !== 'core.undo');
  const lines = linesFor(sight, happened, caster);
  if (caster !== undefined && !sight.seesNumbersOf(caster)) {
    if (!sight.sees(caster)) return lines.length > 0 ? { headline: UNSEEN_HAND, lines } : undefined;
    if (action?.id === 'cast') return { headline: `${caster} casts a spell`, caster, lines };
    return lines.length > 0 ? { headline: `${caster} acts`, caster, lines } : undefined;
  }
  const byTheParty = caster !== undefined && action?.group !== 'gm' && !action?.gmOnly;
  if (lines.length === 0 && !byTheParty) return undefined;
  return { headline: sight.mayRead(headline) ? headline : (action?.title ?? UNSEEN_HAND), caster, lines };
}
