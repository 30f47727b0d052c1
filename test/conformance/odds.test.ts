import { loadRuleSet, ruleSetIds } from '../../src/rulesets/index.ts';
import { oddsConform } from './odds.ts';

for (const id of ruleSetIds()) oddsConform(await loadRuleSet(id));
