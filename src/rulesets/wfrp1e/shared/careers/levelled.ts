import type { World } from '../../../../engine/index.ts';
import type { Adept } from '../adept.ts';
import { entriesOf } from '../ids.ts';
import type { StatChanges } from '../profile.ts';
import type { Spell } from '../spells/spell.ts';
import type { Training } from '../system.ts';
import { faithBar, magicianBar, priestBar } from './access.ts';
import {
  activeLevels,
  type Career,
  careerFollowed,
  castingLevels,
  magicianLevel,
  priestLevel,
  SPECIALITIES,
} from './careers.ts';
import { deityNamed } from './deities.ts';
import { widestOf } from './schemes.ts';
import { CAST_SPELLS, castSkillAt, levelsPassed, type SkillSlot, slotsAt, usualSkills } from './skills.ts';

/** A career's advance scheme at a level, as it stands for one caster. */
export type Schemes = (career: Career, level: number, caster: Adept, world: World) => StatChanges;

export function slotsFor(caster: Adept, career: Career, level: number, world: World): SkillSlot[] {
  return slotsAt(career, level, career === 'cleric' ? (deityNamed(caster.deity, world)?.types ?? []) : []);
}

/** The levels passed of the career that is followed now. */
function levelsFollowed({ careers, currentCareer, faithLost }: Adept): [Career, number][] {
  const levels = activeLevels(careers, faithLost);
  const followed = careerFollowed(levels, currentCareer);
  return levelsPassed(levels).filter(([career]) => career === followed);
}

/** The kinds of Cast Spells skill that serve for a spell above Petty Magic. */
function familiesFor(caster: Adept, spell: Spell, world: World): string[] {
  const { type } = spell;
  const grants = (career: Career) => !caster.faithLost && !faithBar(caster, career, spell, world);
  const priestly = [...(grants('cleric') ? ['clerical'] : []), ...(grants('druidic-priest') ? ['druidic'] : [])];
  if (type === 'battle') return [type, ...priestly, ...Object.values(SPECIALITIES)];
  return [type, ...priestly, ...(type === 'dark' ? [SPECIALITIES.daemonologist, SPECIALITIES.necromancer] : [])];
}

/** If no skill held serves for a spell, the first that would among those that the caster's levels teach. */
function missingCastSkill(caster: Adept, spell: Spell, held: readonly string[], world: World): string | undefined {
  const families = familiesFor(caster, spell, world);
  const serves = (skill: string) => {
    const [family = '', level = Infinity] = skill.split('-');
    return spell.level === 0 || (families.includes(family) && Number(level) >= spell.level);
  };
  if (held.some(serves)) return undefined;
  return levelsPassed(caster.careers)
    .flatMap(([career, level]) => castSkillAt(career, level) ?? [])
    .find((skill) => serves(skill.slice(CAST_SPELLS.length)));
}

/** Careers that rise through four levels, each with its own scheme, skills and spells. */
export function levelledTraining(schemes: Schemes): Training {
  const widest = (levels: [Career, number][], caster: Adept, world: World) =>
    widestOf(levels.map(([career, level]) => schemes(career, level, caster, world)));
  const slots = (levels: [Career, number][], caster: Adept, world: World) =>
    levels.flatMap(([career, level]) => slotsFor(caster, career, level, world));
  return {
    levelled: true,
    limitRule: 'wfrp1e.spell-cap',
    skillsRule: 'wfrp1e.base.advances',
    careers: ({ careers, faithLost }) => entriesOf(activeLevels(careers, faithLost)).map(([career]) => career),
    barTo: (caster, spell, way, world) =>
      way === 'study' ? magicianBar(caster.careers, spell, world) : priestBar(caster, spell, world),
    lessonOf: () => ({ obstacles: [], modifiers: [] }),
    limitLevel: ({ careers }, way) => (way === 'study' ? magicianLevel(careers) : priestLevel(careers)) ?? 0,
    channels: ({ careers, faithLost }) => entriesOf(castingLevels(activeLevels(careers, faithLost))).length > 0,
    missingCastSkill,
    skillsOffered: (caster, world) => slots(levelsFollowed(caster), caster, world),
    usualSkills: (caster, world) => usualSkills(slots(levelsPassed(caster.careers), caster, world)),
    usualAdvances: (caster, world) => widest(levelsPassed(caster.careers), caster, world),
    schemeRule: () => 'wfrp1e.base.advances',
    scheme: (caster, world) => widest(levelsFollowed(caster), caster, world),
  };
}
