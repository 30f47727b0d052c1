import { loadRuleSet, ruleSetIds } from '../../src/rulesets/index.ts';
import { reportsConform } from './reports.ts';

for (const id of ruleSetIds()) reportsConform(await loadRuleSet(id));
