import { sameName } from './names.ts';
import { parseWith } from './parse.ts';
import type { Creature } from './records.ts';
import type { RuleSet } from './rule-set.ts';
import type { World } from './world.ts';

const builtIn = new WeakMap<RuleSet, readonly Creature[]>();

/** The creatures that can be added or summoned by name. */
export function bestiaryOf({ ruleSet }: World): readonly Creature[] {
  const all = builtIn.get(ruleSet) ?? (ruleSet.bestiary ?? []).map((beast) => parseWith(ruleSet.figures.schema, beast));
  builtIn.set(ruleSet, all);
  return all;
}

export function beastNamed(world: World, name: string): Creature | undefined {
  return bestiaryOf(world).find((beast) => sameName(beast.name, name));
}

/** `Goblin 1`, `Goblin 2` and so on, skipping names in use. One alone keeps the plain name if it is free, unless `numbered`. */
export function freeNames(name: string, count: number, world: World, numbered = false): string[] {
  if (count === 1 && !numbered && !world.kindOfCreature(name)) return [name];
  const stem = name.replace(/ \d+$/, '');
  const names: string[] = [];
  for (let number = 1; names.length < count; number++) {
    if (!world.kindOfCreature(`${stem} ${number}`)) names.push(`${stem} ${number}`);
  }
  return names;
}
