import runes from '../../examples/runes/index.js';
import { registerRuleSet } from '../../src/rulesets/index.ts';
import { conformance } from './suite.ts';

registerRuleSet(runes);
conformance(runes);
