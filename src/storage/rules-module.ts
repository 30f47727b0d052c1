import { register } from 'node:module';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { InputError } from '../dice/index.ts';
import type { RuleSet } from '../engine/rule-set.ts';
import { registerRuleSet } from '../rulesets/index.ts';

// Wherever the module lies, and with nothing installed beside it, it gets the engine and the zod that are running.
const RESOLVER = `export const resolve = (specifier, context, next) =>
  next(specifier, /^(spellwright|zod)(\\/|$)/.test(specifier) ? { ...context, parentURL: ${JSON.stringify(import.meta.url)} } : context);`;

/** Runs a module that the user has named, and adds the rule set that is its default export. */
export async function loadRulesModule(path: string): Promise<void> {
  register(`data:text/javascript,${encodeURIComponent(RESOLVER)}`);
  const module: { default?: RuleSet } = await import(pathToFileURL(resolve(path)).href).catch((fault: Error) => {
    throw new InputError(`${path} could not be loaded: ${fault.message}`);
  });
  if (typeof module.default?.action !== 'function') {
    throw new InputError(`${path} has no rule set: its default export must be made by defineRuleSet.`);
  }
  registerRuleSet(module.default, resolve(path));
}
