import { hasName, type ImportRules, type SpellCells } from '../../../engine/index.ts';
import type { Adept } from './adept.ts';
import { SPELL_TYPES, type Spell, spellTypeSchema } from './spells/spell.ts';
import { unreadFields } from './spells/wording.ts';

const POINTS = String.raw`(\d+)(?: ?(?:mps?|(?:magic )?points?))?`;
const PER = String.raw` ?(?:per |each |a |\/ ?)(.+?)(?: (?:to maintain|to keep up|maintained|thereafter))?\.?$`;
const PRICE = new RegExp(`^${POINTS}${PER}`, 'i');
const PRICE_AND_UPKEEP = new RegExp(
  String.raw`^${POINTS}(?: to cast)?(?:[,;] ?| )?(?:\+|plus|and|then|[,;]) ?${POINTS}${PER}`,
  'i',
);

/** `3 per missile` and `6, + 2 per round to maintain` fill several fields. */
function costCells({ cost: written = '', per: given }: SpellCells): SpellCells {
  if (given) return {};
  const [, first, upkeep, period] = PRICE_AND_UPKEEP.exec(written) ?? [];
  if (first && upkeep && period) return { cost: first, upkeep, per: period };
  const [, cost, per] = PRICE.exec(written) ?? [];
  return cost && per ? { cost, per } : {};
}

/** `Battle Magic, level 2` is a type and a level, in either column. */
function kindCells({ type = '', level = '' }: SpellCells): SpellCells {
  const [, kind = '', number] = /^([a-z ]+?),? \(?(?:level |lvl )?([1-4])\)?$/i.exec(type || level) ?? [];
  const isWhole = number && !(type && level) && spellTypeSchema.safeParse(kind).success;
  return isWhole ? { type: kind, level: number } : {};
}

const testCell = ({ test = '' }: SpellCells): SpellCells =>
  /^(wp|will ?power|magic)( test)?$/i.test(test) ? { test: 'yes' } : {};

export const IMPORTING: ImportRules<Adept, Spell> = {
  spellWarnings: (spell) =>
    unreadFields(spell).map((part) => `The ${part} "${spell[part]}" is not understood, and is kept as text.`),
  spellsOf: ({ spells, scrolls, gifts }) => [...spells, ...scrolls, ...gifts.map(({ spell }) => spell)],
  choices: { type: SPELL_TYPES },
  rangeUnit: 'yards',
  groups: { field: 'type', isKnown: (written) => spellTypeSchema.safeParse(written).success },
  reword: (cells) => ({ ...costCells(cells), ...kindCells(cells), ...testCell(cells) }),
  fieldsToKeep({ ingredient = '' }, _, casters) {
    const isStocked = casters.some(({ ingredients }) => hasName(Object.keys(ingredients), ingredient));
    return { ...(isStocked && { ingredient: 'a caster’s stock has that name' }) };
  },
};
