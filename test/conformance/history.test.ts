import { loadRuleSet, ruleSetIds } from '../../src/rulesets/index.ts';
import { historyConforms } from './history.ts';

for (const id of ruleSetIds()) historyConforms(await loadRuleSet(id));
