import { loadRuleSet, ruleSetIds } from '../../src/rulesets/index.ts';
import { conformance } from './suite.ts';

for (const id of ruleSetIds()) conformance(await loadRuleSet(id));
