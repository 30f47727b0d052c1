import { type Choice, type Desk, field, hasName, type Modifier, sameName, type World } from '../../engine/index.ts';
import { COST_PER_LEVEL } from './options.ts';
import { MAGES, type Mage, SPELLS, type Spell } from './records.ts';
import { CANTRIPS } from './tables/cantrips.ts';
import { categoryLabel } from './vocabulary.ts';

/** For the functions of a field that comes after `caster`. */
export interface WithCaster {
  readonly caster: Mage;
}

export const casterField = field.record('Mage', MAGES);

export function levelIn({ specialisations }: Pick<Mage, 'specialisations'>, category: string): number {
  return Object.hasOwn(specialisations, category) ? (specialisations[category] ?? 0) : 0;
}

export function bestLevel(mage: Mage): number {
  return Math.max(0, ...Object.values(mage.specialisations));
}

export function levelBonus(mage: Mage, category: string, rule: string): Modifier {
  return { label: categoryLabel(category), value: levelIn(mage, category), rule };
}

/** The disciplines of the table, then any other that a spell or a mage names. */
export function categoryChoices(world: World): Choice[] {
  const categories = new Set([
    ...world.rows(CANTRIPS).map(({ category }) => category),
    ...world.all(SPELLS).map(({ category }) => category),
    ...world.all(MAGES).flatMap(({ specialisations }) => Object.keys(specialisations)),
  ]);
  return [...categories].map((value) => ({ value, label: categoryLabel(value) }));
}

export const isCantrip = (spell: Spell) => spell.level === 0;

export function cantripsOf(mage: Mage, world: World): Spell[] {
  return world.all(SPELLS).filter((spell) => isCantrip(spell) && levelIn(mage, spell.category) > 0);
}

export function understands(mage: Mage, spell: string): boolean {
  return hasName(mage.spells, spell) || hasName(mage.understood, spell);
}

export function costOf(spell: Spell, world: World): number {
  return isCantrip(spell) ? 0 : (spell.cost ?? spell.level * world.option(COST_PER_LEVEL));
}

/** The records of some spells, leaving out any name that the campaign has no spell for. */
export function spellsNamed(names: readonly string[], world: World): Spell[] {
  return names.flatMap((name) => world.find(SPELLS, name) ?? []);
}

export function totalCost(names: readonly string[], world: World): number {
  return spellsNamed(names, world).reduce((sum, spell) => sum + costOf(spell, world), 0);
}

export function without(names: readonly string[], name: string): string[] {
  return names.filter((other) => !sameName(other, name));
}

export function checkHasMagic(mage: Mage, desk: Desk): void {
  if (mage.int <= 0) {
    desk.refuse('wizards.int-cap', `Intelligence ${mage.int} allows no magic.`, 'Raise it by practice.');
  } else if (mage.arcaneKnowledge === 0) {
    desk.refuse('wizards.arcane', `${mage.name} has no Arcane Knowledge.`, 'Find a trainer.');
  }
}
