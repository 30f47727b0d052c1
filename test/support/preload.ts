// For mutation testing. Loaded inside the first test that wants it, a rule set's constants would count as that test's alone.
import { loadRuleSet, ruleSetIds } from '../../src/rulesets/index.ts';

const wanted = ruleSetIds().filter((id) => process.env.PRELOAD?.includes(id));
await Promise.all(wanted.map(loadRuleSet));
