import { hasName, type ImportRules, idOf, type SpellCells, sameName } from '../../engine/index.ts';
import { knownSpells, readLore } from './lores.ts';
import type { Caster } from './records/creatures.ts';
import { CHARACTERISTICS, LORE_IDS, STAT_LABELS } from './records/schemas.ts';
import type { Spell } from './records/spells.ts';
import { spellWarnings } from './spell-warnings.ts';

/** `a sulphur bead (+2)` is two cells, so that a list which gives no bonus leaves the old one alone. */
function ingredientCells({ ingredient = '' }: SpellCells): SpellCells {
  if (/^([{[]|[-–—]*$|none$|no$|n\/a$)/i.test(ingredient)) return {};
  const [, name = ingredient, bonus] = /^(.*?) ?(?:^|\(\+?|\+)(\d{1,2})\)?\.?$/.exec(ingredient) ?? [];
  return { ingredient: '', ...(name && { 'ingredient.name': name }), ...(bonus && { 'ingredient.bonus': bonus }) };
}

/** `Will Power Test` is `wp`. */
function resistCell({ resist = '' }: SpellCells): SpellCells {
  const written = idOf(resist)
    .replace(/-(test|negates)$/, '')
    .replaceAll('-', '');
  const stat = CHARACTERISTICS.find((id) => [id, idOf(STAT_LABELS[id]).replaceAll('-', '')].includes(written));
  return stat && !sameName(stat, resist) ? { resist: stat } : {};
}

/** `Arcane` or `Petty Magic` is a kind of lore, and does not say which. */
function loreIdOf(written: string): string | undefined {
  const { id } = readLore(written);
  return /^((arcane|divine|dark|petty)(-magic|-lore)?)?$/.test(id) ? undefined : id;
}

const isStocked = (name: string, casters: readonly Caster[]) =>
  casters.some(({ ingredients = {} }) => hasName(Object.keys(ingredients), name));

export const IMPORTING: ImportRules<Caster, Spell> = {
  spellWarnings,
  spellsOf: ({ spells }) => spells,
  alsoCasts: knownSpells,
  rangeUnit: 'yards',
  units: { castingTime: ['half actions', 'full actions', 'minutes'] },
  groups: {
    field: 'lore',
    idOf: loreIdOf,
    isKnown: (written) => LORE_IDS.includes(readLore(written).id),
  },
  reword: (cells) => ({ ...ingredientCells(cells), ...resistCell(cells) }),
  fieldsToKeep({ bane, damage, ingredient, lore }, said, casters) {
    const harmsOnlyBane = bane !== undefined && damage === undefined && !('bane' in said || 'baneDamage' in said);
    const isVaguer = lore && loreIdOf(lore) && 'lore' in said && !loreIdOf(String(said.lore));
    return {
      ...(isVaguer && { lore: 'it does not say which lore' }),
      ...(harmsOnlyBane && { damage: `it harms only these: ${bane.join(', ')}` }),
      ...(ingredient?.name &&
        isStocked(ingredient.name, casters) && { 'ingredient.name': 'a caster’s stock has that name' }),
    };
  },
};
