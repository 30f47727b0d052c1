import { historyConforms } from './history.ts';
import { oddsConform } from './odds.ts';
import { reportsConform } from './reports.ts';

/** What every rule set must do, whatever its rules, shown on generated commands in its sample campaign. */
export function conformance(ruleSet) {
  historyConforms(ruleSet);
  oddsConform(ruleSet);
  reportsConform(ruleSet);
}
