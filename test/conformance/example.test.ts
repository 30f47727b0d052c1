import { afterAll, vi } from 'vitest';
import runes from '../../examples/runes/index.js';
import { registerRuleSet } from '../../src/rulesets/index.ts';
import { conformance } from './suite.ts';

registerRuleSet(runes);
// Files share their modules, and the later ones expect only the rule sets that are built in.
afterAll(() => vi.resetModules());
conformance(runes);
