import { counted, eitherOf, labelOf, listed, signed, type World } from '../../../../engine/index.ts';
import type { Adept } from '../adept.ts';
import { entriesOf } from '../ids.ts';
import { knownSpells } from '../learning/limits.ts';
import { STAT_LABELS, type StatId } from '../profile.ts';
import { SPELLS, type Spell } from '../spells/spell.ts';
import type { System } from '../system.ts';
import { faithBar } from './access.ts';
import { type Career, isPriestly, isSpecialist, SPECIALITIES } from './careers.ts';
import { advancesOf, skillsOf } from './held.ts';
import { type SkillSlot, skillLabel } from './skills.ts';

const SPELLS_A_LEVEL = 2;

/** How much of each characteristic the career followed still offers. */
export function advancesLeft(system: System, caster: Adept, world: World): [StatId, number][] {
  const taken = advancesOf(system, caster, world);
  return entriesOf(system.training(world).scheme(caster, world))
    .map(([stat, most]): [StatId, number] => [stat, most - (taken[stat] ?? 0)])
    .filter(([, left]) => left > 0);
}

export function skillsLeft(system: System, caster: Adept, world: World): SkillSlot[] {
  const held = skillsOf(system, caster, world);
  const open = system
    .training(world)
    .skillsOffered(caster, world)
    .filter(({ choices }) => !choices.some((skill) => held.includes(skill)));
  return [...new Map(open.map((slot) => [slot.choices.join(), slot])).values()];
}

/** The spells that a level still calls for, in words. */
export function spellsLacking(caster: Adept, career: Career, level: number, world: World): string | undefined {
  const spellLevel = career === 'alchemist' ? level - 1 : level;
  const type = isSpecialist(career) ? SPECIALITIES[career] : spellLevel === 0 ? 'petty' : 'battle';
  const priestly = isPriestly(career);
  const counts = (spell: Spell) =>
    spell.level === spellLevel &&
    (priestly ? level > 0 && !faithBar(caster, career, spell, world) : spell.type === type);
  const needed = Math.min(SPELLS_A_LEVEL, world.all(SPELLS).filter(counts).length);
  const short = needed - knownSpells(caster, world).filter(counts).length;
  if (short <= 0) return undefined;
  const kind = `more ${spellLevel > 0 ? `level ${spellLevel} ` : ''}${priestly ? '' : `${labelOf(type)} `}spell`;
  return counted(short, kind);
}

/** All that a caster lacks of one level of a career, in words. Nothing, if it is complete. */
export function lackingOf(system: System, caster: Adept, career: Career, level: number, world: World): string {
  const asThen: Adept = {
    ...caster,
    advances: advancesOf(system, caster, world),
    currentCareer: career,
    careers: { ...caster.careers, [career]: level },
  };
  return listed([
    ...advancesLeft(system, asThen, world).map(([stat, by]) => `${STAT_LABELS[stat]} ${signed(by)}`),
    ...skillsLeft(system, asThen, world).flatMap(({ choices, optional }) =>
      optional ? [] : eitherOf(choices.map(skillLabel)),
    ),
    ...[spellsLacking(caster, career, level, world)].filter((lack) => lack !== undefined),
  ]);
}
