import { labelOf, type Modifier, sumOf, type World } from '../../../engine/index.ts';
import { hasTalent } from '../characteristics.ts';
import { isDivineCast, loreOf } from '../lores.ts';
import type { Caster } from '../records/creatures.ts';
import type { Spell } from '../records/spells.ts';
import { ARMOUR } from '../tables/armour.ts';

const ARMOURED_CASTING = 3;

/** What armour and a shield take from any Casting Roll. */
export function armourPenalties({ armour, shield }: Caster, world: World): Modifier[] {
  if (armour === 'none' && !shield) return [];
  return world
    .rows(ARMOUR)
    .filter(({ worn, penalty }) => penalty > 0 && (worn === 'shield' ? shield : worn === armour))
    .map(({ worn, penalty }) => ({
      label: worn === 'shield' ? 'Shield' : `${labelOf(worn)} armour`,
      value: -penalty,
      rule: 'wfrp2e.base.armour',
    }));
}

export function armourModifiers(caster: Caster, spell: Spell, world: World): Modifier[] {
  const penalties = armourPenalties(caster, world);
  if (penalties.length === 0 || !hasTalent(caster, 'armoured-casting')) return penalties;
  const applies = isDivineCast(caster, spell) || loreOf(spell)?.id === 'chaos';
  const talent = {
    label: 'Armoured Casting',
    value: Math.min(ARMOURED_CASTING, -sumOf(penalties)),
    rule: 'wfrp2e.base.talents',
    ...(!applies && { skipped: 'only for divine and Chaos spells' }),
  };
  return [...penalties, talent];
}
