import type { World } from '../../../../engine/index.ts';
import type { Adept } from '../adept.ts';
import type { StatChanges } from '../profile.ts';
import type { System } from '../system.ts';
import { CAST_SPELLS, skillNamed } from './skills.ts';

const isCastSkill = (skill: string) => skill.startsWith(CAST_SPELLS);

/** Every skill that a caster has, Cast Spells included. */
export function skillsOf(system: System, caster: Adept, world: World): string[] {
  const usual = caster.skills && caster.castSpells ? [] : system.training(world).usualSkills(caster, world);
  const casting = caster.castSpells?.map((skill) => CAST_SPELLS + skill) ?? usual.filter(isCastSkill);
  return [
    ...new Set([...casting, ...(caster.skills?.map(skillNamed) ?? usual.filter((skill) => !isCastSkill(skill)))]),
  ];
}

export function advancesOf(system: System, caster: Adept, world: World): StatChanges {
  return caster.advances ?? system.training(world).usualAdvances(caster, world);
}

/** A list of skills as a sheet stores it. */
export function storedSkills(skills: readonly string[]): Pick<Adept, 'skills' | 'castSpells'> {
  const all = [...new Set(skills)];
  return {
    skills: all.filter((skill) => !isCastSkill(skill)),
    castSpells: all.filter(isCastSkill).map((skill) => skill.slice(CAST_SPELLS.length)),
  };
}
