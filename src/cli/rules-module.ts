import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { InputError } from '../dice/index.ts';
import type { RuleSet } from '../engine/rule-set.ts';
import { registerRuleSet } from '../rulesets/index.ts';

/** Runs a module that the user has named, and adds the rule set that is its default export. */
export async function loadRulesModule(path: string): Promise<void> {
  const module: { default?: RuleSet } = await import(pathToFileURL(resolve(path)).href).catch((fault: Error) => {
    throw new InputError(`${path} could not be loaded: ${fault.message}`);
  });
  if (typeof module.default?.action !== 'function') {
    throw new InputError(`${path} has no rule set: its default export must be made by defineRuleSet.`);
  }
  registerRuleSet(module.default);
}
