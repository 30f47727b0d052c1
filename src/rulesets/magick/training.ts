import { labelOf, sumOf, type World } from '../../engine/index.ts';
import { statOf } from '../wfrp1e/shared/body.ts';
import { faithBar } from '../wfrp1e/shared/careers/access.ts';
import { careerNamed, isPriestly } from '../wfrp1e/shared/careers/careers.ts';
import { CAST_SPELLS } from '../wfrp1e/shared/careers/skills.ts';
import type { Spell } from '../wfrp1e/shared/spells/spell.ts';
import type { Obstacle, Training, Way } from '../wfrp1e/shared/system.ts';
import { type Caster, callingFollowed, callingFor, callingsOf, wayFollowed } from './caster.ts';
import { ALT_LEARNING } from './options.ts';
import { bandOf, raceModifiers } from './power.ts';
import { schemeFor } from './schemes.ts';
import { careerSkills, MAGICIAN_TYPES } from './skills.ts';
import { disciplineOf, orderBar } from './study.ts';

/** The power level that some WP gives a caster of this race, before rank limits it. Race spares a priest's spells. */
export function bandFor(caster: Caster, wp: number, way: Way = wayFollowed(caster)): number {
  return bandOf(wp + (way === 'prayer' ? 0 : sumOf(raceModifiers(caster.race))));
}

function restedPowerLevel(caster: Caster, way: Way): number {
  return Math.min(caster.rank, bandFor(caster, statOf(caster, 'wp'), way));
}

function barTo(caster: Caster, spell: Spell, way: Way, world: World): Obstacle | undefined {
  const career = callingFor(caster, way);
  if (career !== 'wizard' && career !== 'alchemist') return faithBar(caster, career, spell, world);
  const rule = career === 'wizard' ? 'magick.wizard' : 'magick.alchemist';
  if (!MAGICIAN_TYPES[career].includes(spell.type)) {
    return { rule, reason: `${labelOf(career)}s have no ${labelOf(spell.type)} magic.` };
  }
  return career === 'alchemist' && spell.level === 4
    ? { rule, reason: 'Alchemists never have level 4 spells.' }
    : undefined;
}

function levelBar(caster: Caster, level: number, way: Way, world: World): Obstacle | undefined {
  if (!world.option(ALT_LEARNING) || level <= restedPowerLevel(caster, way)) return undefined;
  const reason = `It takes power level ${level}, and ${caster.name} has ${restedPowerLevel(caster, way)}.`;
  return { rule: 'magick.alt-learning', reason };
}

function missingCastSkill(caster: Caster, spell: Spell, held: readonly string[], world: World): string | undefined {
  const callings = callingsOf(caster);
  const having = callings.filter((career) => !barTo(caster, spell, isPriestly(career) ? 'prayer' : 'study', world));
  const families = (having.length > 0 ? having : [caster.career]).map((career) =>
    career === 'cleric' ? 'clerical' : career === 'druidic-priest' ? 'druidic' : spell.type,
  );
  const covers = (skill: string) => families.some((family) => family === 'petty' || skill.split('-')[0] === family);
  return held.some(covers) ? undefined : CAST_SPELLS + families[0];
}

function inCareer(caster: Caster): boolean {
  const { currentCareer } = caster;
  return (currentCareer === undefined || careerNamed(currentCareer) !== undefined) && callingsOf(caster).length > 0;
}

/** Careers with one scheme and no levels. */
export const RANKS: Training<Caster> = {
  levelled: false,
  limitRule: 'magick.spell-cap',
  skillsRule: 'magick.skills',
  careers: callingsOf,
  barTo,
  lessonOf(caster, spell, way, world) {
    const { obstacles, modifiers } =
      way === 'study'
        ? disciplineOf(caster, spell, world)
        : { obstacles: orderBar(caster, spell, world), modifiers: [] };
    const tooHigh = levelBar(caster, spell.level, way, world);
    return { obstacles: [...(tooHigh ? [tooHigh] : []), ...obstacles], modifiers };
  },
  limitLevel: restedPowerLevel,
  channels: (caster) => callingsOf(caster).length > 0,
  missingCastSkill,
  skillsOffered: (caster, world) =>
    (inCareer(caster) ? careerSkills(caster, callingFollowed(caster), world) : []).map(({ skill, rule, oldLevel }) => ({
      choices: [skill],
      optional: false,
      rule,
      barred: levelBar(caster, oldLevel, wayFollowed(caster), world),
    })),
  usualSkills: (caster, world) =>
    [caster.career, ...callingsOf(caster).filter((career) => career !== caster.career)]
      .flatMap((career) => careerSkills(caster, career, world))
      .map(({ skill }) => skill),
  usualAdvances: () => ({}),
  schemeRule: (caster) => (wayFollowed(caster) === 'prayer' ? 'magick.religion' : 'magick.careers'),
  scheme: (caster, world) => (inCareer(caster) ? schemeFor(caster, world) : {}),
};
