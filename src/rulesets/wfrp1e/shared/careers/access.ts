import { labelOf, listed, sameName, type World } from '../../../../engine/index.ts';
import type { Adept } from '../adept.ts';
import { SPECIALIST_BATTLE } from '../options.ts';
import type { Spell } from '../spells/spell.ts';
import type { Obstacle } from '../system.ts';
import {
  activeLevels,
  type Career,
  highestLevel,
  type Levels,
  magicianLevel,
  priestLevel,
  SPECIALISTS,
  SPECIALITIES,
  titleOf,
} from './careers.ts';
import { cultHas, deityNamed, OLD_FAITH } from './deities.ts';

const DRUIDIC_TYPES = ['petty', 'battle', 'elemental', 'druidic'];

/** Whether a priest's faith has a spell at all, whatever its level. */
export function faithBar(caster: Adept, career: Career, spell: Spell, world: World): Obstacle | undefined {
  const rule = 'wfrp1e.priest-types';
  if (career === 'druidic-priest') {
    if (spell.form === 'chaos') return { rule, reason: 'The Old Faith has no Chaos magic.' };
    if (spell.cult && !sameName(spell.cult, OLD_FAITH)) return { rule, reason: `${spell.name} is another cult's.` };
    if (spell.cult || DRUIDIC_TYPES.includes(spell.type)) return undefined;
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

function specialistsIn({ type }: Spell) {
  return SPECIALISTS.filter((career) =>
    type === 'dark' ? career === 'daemonologist' || career === 'necromancer' : SPECIALITIES[career] === type,
  );
}

/** The level as a Wizard that counts for Battle Magic. Every specialist was a level 1 Wizard. */
function wizardLevel({ alchemist: _, ...levels }: Levels, world: World): number | undefined {
  const best = magicianLevel(levels);
  if (best === levels.wizard || world.option(SPECIALIST_BATTLE)) return best;
  return Math.max(1, levels.wizard ?? 0);
}

function studiedLevel(levels: Levels, spell: Spell, world: World): number {
  if (spell.type === 'petty') return magicianLevel(levels) ?? 0;
  if (spell.type === 'battle') return Math.max(wizardLevel(levels, world) ?? 0, levels.alchemist ?? 0);
  return Math.max(0, ...specialistsIn(spell).map((career) => levels[career] ?? 0));
}

/** The level of the best career that has a spell. One that no career has, as on a scroll, takes the highest. */
export function levelFor(caster: Adept, spell: Spell, world: World): number {
  const levels = activeLevels(caster.careers, caster.faithLost);
  const priest = priestLevel(levels) ?? 0;
  const granted = priest > 0 && !priestBar(caster, spell, world) ? priest : 0;
  const studied = studiedLevel(levels, spell, world);
  const hasIt = granted > 0 || studied > 0 || !magicianBar(levels, spell, world);
  return Math.max(1, hasIt ? Math.max(granted, studied) : (highestLevel(levels) ?? 0));
}

export function magicianBar(levels: Levels, spell: Spell, world: World): Obstacle | undefined {
  if (spell.type === 'petty' || spell.type === 'battle') return commonMagicBar(levels, spell, world);
  const careers = specialistsIn(spell);
  const [career] = careers;
  if (!career) return { rule: 'wfrp1e.types', reason: `${labelOf(spell.type)} magic is for priests alone.` };
  const level = Math.max(...careers.map((each) => levels[each] ?? 0));
  if (level >= spell.level) return undefined;
  if (level > 0) return { rule: 'wfrp1e.levels', reason: `${spell.name} takes ${titleOf(career, spell.level)}.` };
  const specialists = listed(careers.map((each) => `${labelOf(each)}s`));
  return { rule: 'wfrp1e.types', reason: `${labelOf(spell.type)} magic is for ${specialists}.` };
}

function commonMagicBar(levels: Levels, spell: Spell, world: World): Obstacle | undefined {
  const { alchemist } = levels;
  const asWizard = wizardLevel(levels, world) ?? -1;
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
