import { labelOf, type World } from '../../../../engine/index.ts';
import type { Adept } from '../adept.ts';
import type { Spell } from '../spells/spell.ts';
import type { Obstacle } from '../system.ts';
import { type Career, type Levels, magicianLevel, SPECIALISTS, SPECIALITIES, titleOf } from './careers.ts';
import { cultHas, deityNamed } from './deities.ts';

const DRUIDIC_TYPES = ['petty', 'battle', 'elemental', 'druidic'];

/** Whether a priest's faith has a spell at all, whatever its level. */
export function faithBar(caster: Adept, career: Career, spell: Spell, world: World): Obstacle | undefined {
  const rule = 'wfrp1e.priest-types';
  if (career === 'druidic-priest') {
    if (DRUIDIC_TYPES.includes(spell.type)) return undefined;
    return { rule, reason: `The Old Faith has no ${labelOf(spell.type)} magic.` };
  }
  if (cultHas(caster.deity, spell, world)) return undefined;
  const cult = deityNamed(caster.deity, world)?.name;
  return { rule, reason: `Clerics${cult ? ` of ${cult}` : ''} are not granted ${spell.name}.` };
}

export function priestBar(caster: Adept, spell: Spell, world: World): Obstacle | undefined {
  const career = caster.careers.cleric === undefined ? 'druidic-priest' : 'cleric';
  const needed = Math.max(1, spell.level);
  const tooLow = { rule: 'wfrp1e.levels', reason: `${spell.name} takes a ${titleOf(career, needed)}.` };
  return faithBar(caster, career, spell, world) ?? ((caster.careers[career] ?? 0) < needed ? tooLow : undefined);
}

export function magicianBar(levels: Levels, spell: Spell): Obstacle | undefined {
  if (spell.type === 'petty' || spell.type === 'battle') return commonMagicBar(levels, spell);
  const careers = SPECIALISTS.filter((career) =>
    spell.type === 'dark'
      ? career === 'daemonologist' || career === 'necromancer'
      : SPECIALITIES[career] === spell.type,
  );
  const [career] = careers;
  if (!career) return { rule: 'wfrp1e.types', reason: `${labelOf(spell.type)} magic is for priests alone.` };
  const level = Math.max(...careers.map((each) => levels[each] ?? 0));
  if (level >= spell.level) return undefined;
  if (level > 0) return { rule: 'wfrp1e.levels', reason: `${spell.name} takes ${titleOf(career, spell.level)}.` };
  const specialists = careers.map((each) => `${labelOf(each)}s`).join(' and ');
  return { rule: 'wfrp1e.types', reason: `${labelOf(spell.type)} magic is for ${specialists}.` };
}

function commonMagicBar({ alchemist, ...others }: Levels, spell: Spell): Obstacle | undefined {
  const asWizard = magicianLevel(others) ?? -1;
  const asAlchemist = (alchemist ?? 0) - 1;
  if (Math.max(asWizard, asAlchemist) >= spell.level) return undefined;
  if (alchemist === undefined || asWizard > asAlchemist) {
    return { rule: 'wfrp1e.levels', reason: `${spell.name} takes a magician of level ${spell.level}.` };
  }
  const reason =
    spell.level === 4
      ? 'Alchemists never have level 4 spells.'
      : `${spell.name} takes an ${titleOf('alchemist', spell.level + 1)}.`;
  return { rule: 'wfrp1e.alchemist', reason };
}
