import {
  counted,
  defineAction,
  field,
  labelOf,
  person,
  phrase,
  sameName,
  spellName,
  type World,
} from '../../../../engine/index.ts';
import { type Adept, appended, plus, updateAdept } from '../adept.ts';
import { armourPoints, isArmoured } from '../armour.ts';
import { familiarNamed } from '../careers/familiars.ts';
import { casterField } from '../fields.ts';
import { recordOf } from '../ids.ts';
import { knownSpells } from '../learning/limits.ts';
import { pay } from '../purse.ts';
import { COLOURS, SPELLS } from '../spells/spell.ts';
import type { System } from '../system.ts';

interface Owner {
  readonly caster: Adept;
}

function ingredientsOf({ caster }: Owner, world: World): string[] {
  const needed = knownSpells(caster, world).flatMap(({ ingredient }) => ingredient || []);
  return [...new Set([...Object.keys(caster.ingredients), ...needed])];
}

export const stockIngredient = defineAction({
  id: 'stock-ingredient',
  title: 'Stock an ingredient',
  summary: 'Adds to the stock of an ingredient, or takes from it. From then on it is counted, and each cast uses one.',
  group: 'belongings',
  keepsActivity: true,
  fields: {
    caster: casterField,
    ingredient: field.name('Ingredient', { suggestions: ingredientsOf }),
    count: field.number('How many', { default: 1, min: -1000, max: 1000 }),
    price: field.number('Price for all', { default: 0, unit: 'GC', advanced: true }),
  },
  plan({ caster, ingredient, count, price }, desk) {
    const name = ingredientsOf({ caster }, desk).find((each) => sameName(each, ingredient)) ?? ingredient;
    const had = Object.entries(caster.ingredients).find(([each]) => each === name)?.[1] ?? 0;
    const rule = 'wfrp1e.ingredients';
    if (had + count < 0) desk.refuse(rule, `${caster.name} has only ${had}.`);
    if (price > (caster.gold ?? Infinity)) desk.refuse(rule, `${caster.name} has only ${caster.gold} GC.`);
    return { owner: caster.name, name, left: plus(had, count), price };
  },
  resolve({ owner, name, left, price }, table) {
    pay(table, owner, 'gold', price);
    updateAdept(table, owner, ({ ingredients }) => ({ ingredients: { ...ingredients, [name]: left } }));
    table.say('wfrp1e.ingredients', phrase`${person(owner)} now has ${name} × ${left}.`, { who: owner });
    return { left };
  },
  headline: ({ caster, ingredient }) => phrase`${person(caster)} stocks ${ingredient}`,
});

export const takeScroll = defineAction({
  id: 'take-scroll',
  title: 'Take a scroll',
  summary: 'Adds a scroll that holds one casting of a spell.',
  group: 'belongings',
  keepsActivity: true,
  fields: { caster: casterField, spell: field.record('Spell', SPELLS) },
  plan: (input) => input,
  resolve({ caster: { name }, spell }, table) {
    updateAdept(table, name, ({ scrolls }) => ({ scrolls: appended(scrolls, spell.name) }));
    table.say('wfrp1e.base.scroll', phrase`The scroll holds one casting of ${spellName(spell)}.`, { who: name });
    return {};
  },
  headline: ({ caster, spell }) => phrase`${person(caster)} takes a scroll of ${spellName(spell)}`,
});

const PIECES = ['head', 'body', 'leftArm', 'rightArm', 'leftLeg', 'rightLeg', 'shield'] as const;

export function wearArmourAction(system: System) {
  const piece = (place: (typeof PIECES)[number]) =>
    field.number(labelOf(place), {
      max: 20,
      offer: [0, 3],
      default: ({ caster, strip }: Owner & { strip: boolean }) => (strip ? 0 : caster.armour[place]),
    });
  return defineAction({
    id: 'wear-armour',
    title: 'Change armour',
    summary: 'Sets the armour points on each location. Each adds 2 to the cost of every spell.',
    group: 'belongings',
    fields: {
      caster: casterField,
      strip: field.toggle('Take it all off'),
      ...recordOf(PIECES, piece),
      leather: field.toggle('Leather', {
        help: 'It adds nothing to a spell, but bars meditation.',
        default: ({ caster, strip }: Owner & { strip: boolean }) => !strip && caster.armour.leather === true,
      }),
    },
    plan({ caster, strip: _, leather, ...pieces }, desk) {
      const armour = { ...pieces, ...(leather && { leather }) };
      const rule = system.rules.armour;
      const cost = system.armourCost(armour, desk);
      desk.sum('cost', { label: 'Added to each spell', unit: system.unit, rule }, cost);
      const familiar = familiarNamed(caster.familiar, desk);
      if (familiar && (isArmoured(armour) || armour.shield > 0)) {
        const text = `The ${familiar.name} allows ${familiar.armour} armour and ${familiar.shield ? 'a' : 'no'} shield.`;
        desk.note('wfrp1e.base.deities', text);
      }
      return { name: caster.name, armour };
    },
    resolve({ name, armour }, table) {
      updateAdept(table, name, () => ({ armour }));
      const points = armourPoints(armour);
      table.say(
        system.rules.armour,
        phrase`${person(name)} now bears ${counted(points, 'armour point')}${armour.leather ? ' and leather' : ''}.`,
        { who: name },
      );
      return { points };
    },
    headline: ({ caster }) => phrase`${person(caster)} changes armour`,
  });
}

export const enrol = defineAction({
  id: 'enrol',
  title: 'Licence and college',
  summary: 'Records whether a wizard is licensed in the Empire, and the colour of their Imperial College.',
  group: 'advancement',
  keepsActivity: true,
  fields: {
    caster: casterField,
    licence: field.toggle('Licensed', { default: true }),
    colour: field.optional(field.choice('College', COLOURS)),
  },
  plan(input, desk) {
    const { caster, colour } = input;
    if (colour && caster.colour && colour !== caster.colour) {
      desk.refuse(
        'wfrp1e.colours',
        `${caster.name} is of the ${labelOf(caster.colour)} College, and keeps to one colour.`,
      );
    }
    return input;
  },
  resolve({ caster: { name }, licence, colour }, table) {
    updateAdept(table, name, () => ({ licence, ...(colour && { colour }) }));
    table.say('wfrp1e.licence', phrase`${person(name)} ${licence ? 'holds a' : 'has no'} licence.`, { who: name });
    if (colour)
      table.say('wfrp1e.colours', phrase`${person(name)} is of the ${labelOf(colour)} College.`, { who: name });
    return {};
  },
  headline: ({ caster }) => phrase`${person(caster)}'s papers change`,
});
