// An ingredient is no record. Its id is its folded name, and spells and stocks refer to it as they would to a record.
import type * as z from 'zod';
import { defineAction } from './action.ts';
import { field } from './fields/index.ts';
import { fold, hasName, sameName } from './names.ts';
import type { Named, RecordKind } from './records.ts';
import { following } from './references.ts';
import { afterRename, followEverywhere, followRecord } from './renaming.ts';
import type { Table } from './table.ts';
import { phrase, privately } from './text.ts';
import type { World } from './world.ts';

const RULE = 'core.names';
const INGREDIENT = 'ingredient';

/** Marks a text that names an ingredient. With `orSpell`, it may name the spell that uses one instead. */
export function namingIngredient<S extends z.ZodType<string | undefined>>(schema: S, { orSpell = false } = {}): S {
  return following(schema, (name, follow) =>
    typeof name === 'string' && name ? follow(INGREDIENT, orSpell ? follow('spell', name, false) : name, false) : name,
  );
}

function ingredientsIn({ ruleSet }: World, kind: RecordKind, records: readonly Named[]): string[] {
  const found = new Map<string, string>();
  for (const record of records) {
    followRecord(ruleSet, kind, record, (of, name) => {
      if (of === INGREDIENT && !found.has(fold(name))) found.set(fold(name), name);
      return name;
    });
  }
  return [...found.values()];
}

const usedIn = (world: World) => ingredientsIn(world, world.ruleSet.spells, world.all(world.ruleSet.spells));
const stockedIn = (world: World) => ingredientsIn(world, world.ruleSet.casters, world.all(world.ruleSet.casters));

/** Those that the casters carry come first. */
function everyIngredient(world: World): string[] {
  const used = usedIn(world);
  const stocked = stockedIn(world).filter((name) => hasName(used, name) || !world.find(world.ruleSet.spells, name));
  return [...stocked, ...used.filter((name) => !hasName(stocked, name))];
}

const isTaken = (name: string, world: World) =>
  hasName([...usedIn(world), ...stockedIn(world)], name) || world.find(world.ruleSet.spells, name) !== undefined;

function rename(from: string, to: string, table: Table): void {
  followEverywhere(table, afterRename({ id: INGREDIENT }, from, to));
  table.say(RULE, phrase`${privately(`The ingredient "${from}" is now called "${to}", in every spell and stock.`)}`, {
    audience: 'gm',
  });
}

export const renameIngredient = defineAction({
  id: 'rename-ingredient',
  title: 'Rename an ingredient',
  summary: 'Gives an ingredient a new name, in every spell that uses it and every stock that holds it.',
  group: 'gm',
  fields: {
    name: field.choice('Ingredient', (_: never, world: World) => everyIngredient(world)),
    to: field.name('New name'),
  },
  plan({ name, to }, desk) {
    if (to === name) desk.forbid(RULE, 'That is its name already.', 'Type another.');
    if (!sameName(name, to) && isTaken(to, desk)) desk.forbid(RULE, `The name "${to}" is taken.`, 'Choose another.');
    return { name, to };
  },
  resolve({ name, to }, table) {
    rename(name, to, table);
    return { name: to };
  },
  headline: ({ name, to }) => phrase`${privately(`The ingredient ${name} is now called ${to}`)}`,
});

/** New words for an ingredient that no other spell uses are a rename, so its stocks follow. Call it once the edit is in. */
export function followRewording(before: Named, edited: Named, table: Table): void {
  const { spells } = table.ruleSet;
  const [[from], [to]] = [ingredientsIn(table, spells, [before]), ingredientsIn(table, spells, [edited])];
  if (from === undefined || to === undefined || hasName(usedIn(table), from) || table.find(spells, from)) return;
  if (hasName(stockedIn(table), from) && !isTaken(to, table.asItWas)) rename(from, to, table);
}

/** Where a stock may be kept under a spell or an ingredient, a spell that had an ingredient's name would share its stock. */
export function stockInTheWay(names: readonly string[], world: World): string | undefined {
  const shared = names.find((name) => hasName(usedIn(world), name));
  const stocked = stockedIn(world);
  if (shared === undefined || !names.some((name) => hasName(stocked, name))) return undefined;
  return `An ingredient is called "${shared}", so a stock would be taken for another.`;
}
