import { InputError } from '../../dice/index.ts';
import { fold, suggest } from '../../engine/names.ts';
import { loadRuleSet, ruleSetIds } from '../../rulesets/index.ts';
import { bold, dim, type Globals, print } from '../output.ts';

export async function showRules(options: Globals & { readonly ruleset?: string }, search = ''): Promise<void> {
  const ruleSets = await Promise.all((options.ruleset ? [options.ruleset] : ruleSetIds()).map(loadRuleSet));
  const byId = new Map(ruleSets.flatMap(({ rules }) => Object.entries(rules)));
  const all = [...byId].map(([id, rule]) => ({ id, ...rule }));
  const found = byId.has(search)
    ? all.filter(({ id }) => id === search)
    : all.filter(({ id, title, summary }) => fold(`${id} ${title} ${summary}`).includes(fold(search)));
  if (found.length === 0) throw new InputError(`No rule mentions "${search}". ${suggest(search, [...byId.keys()])}`);
  print(options, { rules: found }, ({ rules }) =>
    rules.flatMap(({ id, title, summary, ruling }) => [
      `${bold(title)}  ${dim(id)}`,
      `  ${summary}`,
      ...(ruling ? [`  Our ruling: ${ruling}`] : []),
    ]),
  );
}
