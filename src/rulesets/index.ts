import { InputError } from '../dice/index.ts';
import { sameName, suggest } from '../engine/names.ts';
import type { RuleSet } from '../engine/rule-set.ts';

// Each is loaded when first wanted, so that a command or a page pays only for the rules that it uses.
const loaders = new Map<string, () => Promise<{ default: RuleSet }>>([
  ['wfrp1e', () => import('./wfrp1e/index.ts')],
  ['magick', () => import('./magick/index.ts')],
  ['wizards', () => import('./wizards/index.ts')],
  ['wfrp2e', () => import('./wfrp2e/index.ts')],
  ['whent', () => import('./whent/index.ts')],
]);

/** For naming a rule set without loading it. */
const names = new Map([
  ['wfrp1e', 'WFRP 1st edition'],
  ['magick', 'Magick'],
  ['wizards', 'Wizards (d20)'],
  ['wfrp2e', 'WFRP 2nd edition'],
  ['whent', 'Whent (Rolemaster)'],
]);

export const ruleSetName = (id: string) => names.get(id) ?? id;

/** Where each rule set of one's own came from. */
const modules = new Map<string, string | undefined>();

export const isBuiltIn = (id: string) => !modules.has(id);
export const moduleOf = (id: string) => modules.get(id);

export function ruleSetIds(): string[] {
  return [...loaders.keys()];
}

export async function loadRuleSet(id: string): Promise<RuleSet> {
  const load = [...loaders].find(([known]) => sameName(known, id))?.[1];
  if (!load) throw new InputError(`There is no rule set called "${id}". ${suggest(id, ruleSetIds())}`);
  return (await load()).default;
}

/**
 * Makes a rule set of one's own known by its id, for scenes and campaigns to use. The server's lab loads it
 * again in another thread, so it needs the path of a `module` that has it as its default export.
 */
export function registerRuleSet(ruleSet: RuleSet, module?: string): void {
  if (ruleSetIds().some((id) => sameName(id, ruleSet.id))) {
    throw new InputError(`There is already a rule set called "${ruleSet.id}".`);
  }
  modules.set(ruleSet.id, module);
  names.set(ruleSet.id, ruleSet.name);
  loaders.set(ruleSet.id, async () => ({ default: ruleSet }));
}
