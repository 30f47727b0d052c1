import type { World } from '../../../../engine/index.ts';
import type { Adept } from '../adept.ts';
import { entriesOf } from '../ids.ts';
import type { StatChanges } from '../profile.ts';
import type { Spell } from '../spells/spell.ts';
import type { Training } from '../system.ts';
import { magicianBar, priestBar } from './access.ts';
import { activeLevels, type Career, careerFollowed, magicianLevel, priestLevel, SPECIALITIES } from './careers.ts';
import { deityNamed } from './deities.ts';
import { widestOf } from './schemes.ts';
import { CAST_SPELLS, levelsPassed, type SkillSlot, slotsAt, usualSkills } from './skills.ts';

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

function missingCastSkill(caster: Adept, spell: Spell, held: readonly string[]): string | undefined {
  const priestly = ['clerical', 'druidic'];
  const specialist: readonly string[] = Object.values(SPECIALITIES);
  const broad = spell.type === 'battle' || spell.type === 'dark';
  const families = [spell.type, ...priestly, ...(broad ? specialist : [])];
  const covers = (skill: string) => {
    const [family = '', level = Infinity] = skill.split('-');
    return spell.level === 0 || (families.includes(family) && Number(level) >= spell.level);
  };
  if (held.some(covers)) return undefined;
  if (magicianLevel(caster.careers) !== undefined) {
    return CAST_SPELLS + (spell.level === 0 ? 'petty' : `${spell.type}-${spell.level}`);
  }
  return `${CAST_SPELLS}${caster.careers.cleric === undefined ? 'druidic' : 'clerical'}-${Math.max(1, spell.level)}`;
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
      way === 'study' ? magicianBar(caster.careers, spell) : priestBar(caster, spell, world),
    lessonOf: () => ({ obstacles: [], modifiers: [] }),
    limitLevel: ({ careers }, way) => (way === 'study' ? magicianLevel(careers) : priestLevel(careers)) ?? 0,
    missingCastSkill,
    skillsOffered: (caster, world) => slots(levelsFollowed(caster), caster, world),
    usualSkills: (caster, world) => usualSkills(slots(levelsPassed(caster.careers), caster, world)),
    usualAdvances: (caster, world) => widest(levelsPassed(caster.careers), caster, world),
    schemeRule: () => 'wfrp1e.base.advances',
    scheme: (caster, world) => widest(levelsFollowed(caster), caster, world),
  };
}
