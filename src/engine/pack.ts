import { parseWith } from './parse.ts';
import type { BaseSpell } from './records.ts';
import type { RuleSet } from './rule-set.ts';

const packs = new WeakMap<RuleSet, ReadonlyMap<string, BaseSpell>>();

/** A rule set's built-in spells, by key. */
export function packOf(ruleSet: RuleSet): ReadonlyMap<string, BaseSpell> {
  const { spells, pack = [] } = ruleSet;
  const known = packs.get(ruleSet);
  if (known) return known;
  const parsed = pack.map((spell) => parseWith(spells.schema, spell));
  const byKey = new Map(parsed.map((spell) => [spells.keyOf(spell.name), spell]));
  packs.set(ruleSet, byKey);
  return byKey;
}
