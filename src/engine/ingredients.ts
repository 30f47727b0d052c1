// Counting the ingredients of spells, for the rule sets that have them.
import { defineAction } from './action.ts';
import { field } from './fields/index.ts';
import { defineOption, type Option } from './house-rules.ts';
import { definePurse } from './purse.ts';
import type { BaseCaster, BaseSpell, RecordKind } from './records.ts';
import { person, phrase } from './text.ts';
import type { Item, Shortcut } from './views.ts';
import { counted } from './words.ts';
import { namesOf, type World } from './world.ts';

/** With this many or fewer, an ingredient is running out. */
const FEW = 2;

export interface Stock {
  readonly name: string;
  readonly left: number;
}

interface Carrier extends BaseCaster {
  readonly ingredients?: Readonly<Record<string, number>> | undefined;
  readonly gold?: number | undefined;
}

interface IngredientRules<Caster, Spell> {
  readonly rule: string;
  readonly casters: RecordKind<Caster & Carrier>;
  readonly spells: RecordKind<Spell & BaseSpell>;
  /** The entry of a caster's stock that serves a spell, or would. A spell with no ingredient has none. */
  carried(caster: Caster, spell: Spell): Stock | undefined;
  /** Whether a sheet counts this entry by itself, whatever the campaign does. */
  isListed(caster: Caster, entry: string): boolean;
  knownSpells(caster: Caster, world: World): readonly Spell[];
}

function countingOption(rule: string): Option<string> {
  const title = 'Count ingredients';
  const choices = [
    { value: 'on', label: 'On' },
    { value: 'off', label: 'Off' },
    { value: 'listed', label: 'Only where a sheet lists them' },
  ];
  const summary = 'When it is on, the party has only what it carries, and each sheet shows what is running out.';
  return defineOption<string>({
    id: 'countIngredients',
    title,
    summary,
    rule,
    default: 'listed',
    field: field.choice(title, choices, { default: 'listed' }),
  });
}

export function defineIngredients<Caster extends Carrier, Spell extends BaseSpell>(
  rules: IngredientRules<Caster, Spell>,
) {
  const option = countingOption(rules.rule);
  const isCounted = (world: World) => !world.isSet(option) || world.option(option) !== 'off';

  /** Undefined where nobody counts. A foe is never short of what the GM has not listed. */
  function stockFor(caster: Caster, spell: Spell, world: World): Stock | undefined {
    const stock = rules.carried(caster, spell);
    if (!stock || !isCounted(world)) return undefined;
    return rules.isListed(caster, stock.name) || (caster.side === 'party' && world.isSet(option)) ? stock : undefined;
  }
  const runningOut = (caster: Caster, world: World) =>
    rules.knownSpells(caster, world).filter((spell) => (stockFor(caster, spell, world)?.left ?? Infinity) <= FEW);
  const restockShortcut = ({ name }: Caster): Shortcut => ({
    label: 'Restock several',
    action: 'restock',
    input: { caster: name },
  });

  /** A warning for the sheet, once the campaign counts. */
  function badges(caster: Caster, world: World): Item[] {
    const low = world.isSet(option) ? runningOut(caster, world) : [];
    if (low.length === 0) return [];
    const detail = `For ${counted(low.length, 'spell')}, ${FEW} or fewer are left.`;
    return [
      {
        id: 'ingredients',
        label: 'Low on ingredients',
        detail,
        rule: rules.rule,
        tone: 'warning',
        shortcuts: [restockShortcut(caster)],
      },
    ];
  }
  const restock = restockAction(rules, runningOut, isCounted);
  return { option, isCounted, stockFor, runningOut, badges, restock, restockShortcut };
}

export function toneOfStock(left: number): Item['tone'] {
  return left === 0 ? 'bad' : left <= FEW ? 'warning' : undefined;
}

function restockAction<Caster extends Carrier, Spell extends BaseSpell>(
  { rule, casters, spells, carried, knownSpells }: IngredientRules<Caster, Spell>,
  runningOut: (caster: Caster, world: World) => readonly Spell[],
  offered: (world: World) => boolean,
) {
  const carriers: RecordKind<Carrier> = casters;
  const purse = definePurse(carriers, { gold: { unit: 'gold crown', fix: 'Buy fewer.' } });
  const offer = ({ caster }: { caster: Caster }, world: World) =>
    namesOf(knownSpells(caster, world).filter((spell) => carried(caster, spell)));
  return defineAction({
    id: 'restock',
    title: 'Restock ingredients',
    summary: 'Fills up the ingredients of several spells at once.',
    group: 'belongings',
    keepsActivity: true,
    offered,
    fields: {
      caster: field.record('Caster', casters),
      spells: field.list('For', field.record('Spell', spells, { offer }), {
        default: ({ caster }: { caster: Caster }, world: World) => namesOf(runningOut(caster, world)),
      }),
      upTo: field.number('Fill each up to', { default: 5, min: 1, max: 1000 }),
      price: field.number('Price for all', { default: 0, unit: 'gold crowns' }),
    },
    plan({ caster, spells: chosen, upTo, price: amount }, desk) {
      const stocks = chosen.flatMap((spell) => carried(caster, spell) ?? []).filter(({ left }) => left < upTo);
      const wanted = new Map(stocks.map(({ name, left }) => [name, upTo - left]));
      if (wanted.size === 0)
        desk.forbid(rule, 'There is nothing to fill up.', 'Choose spells whose ingredients are short.');
      const bought = desk.show('bought', {
        label: 'Ingredients to add',
        value: [...wanted.values()].reduce((a, b) => a + b),
        rule,
      });
      const price = { of: 'gold', amount, rule } as const;
      purse.checkCanPay(caster, price, desk);
      return { who: caster.name, names: [...wanted.keys()], upTo, bought, price };
    },
    resolve({ who, names, upTo, bought, price }, table) {
      purse.pay(table, who, price);
      const filled = Object.fromEntries(names.map((name) => [name, upTo]));
      table.update(carriers, who, ({ ingredients }) => ({ ingredients: { ...ingredients, ...filled } }));
      table.say(rule, phrase`${person(who)} now has ${upTo} each of ${counted(names.length, 'ingredient')}.`, { who });
      return { bought };
    },
    headline: ({ caster }) => phrase`${person(caster)} restocks`,
  });
}
