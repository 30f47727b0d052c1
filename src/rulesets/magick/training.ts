import { labelOf, sumOf, type World } from '../../engine/index.ts';
import { statOf } from '../wfrp1e/shared/body.ts';
import { faithBar } from '../wfrp1e/shared/careers/access.ts';
import { careerNamed, isPriestly } from '../wfrp1e/shared/careers/careers.ts';
import { CAST_SPELLS } from '../wfrp1e/shared/careers/skills.ts';
import type { Spell } from '../wfrp1e/shared/spells/spell.ts';
import type { Obstacle, Training } from '../wfrp1e/shared/system.ts';
import type { Caster } from './caster.ts';
import { ALT_LEARNING } from './options.ts';
import { bandOf, raceModifiers } from './power.ts';
import { schemeFor } from './schemes.ts';
import { careerSkills, MAGICIAN_TYPES } from './skills.ts';
import { disciplineOf, orderBar } from './study.ts';

/** The power level that some WP gives a caster of this race, before rank limits it. */
export function bandFor({ career, race }: Caster, wp: number): number {
  return bandOf(wp + (isPriestly(career) ? 0 : sumOf(raceModifiers(race))));
}

function restedPowerLevel(caster: Caster): number {
  return Math.min(caster.rank, bandFor(caster, statOf(caster, 'wp')));
}

function barTo(caster: Caster, spell: Spell, _: unknown, world: World): Obstacle | undefined {
  const { career } = caster;
  if (career !== 'wizard' && career !== 'alchemist') return faithBar(caster, career, spell, world);
  const rule = career === 'wizard' ? 'magick.wizard' : 'magick.alchemist';
  if (!MAGICIAN_TYPES[career].includes(spell.type)) {
    return { rule, reason: `${labelOf(career)}s have no ${labelOf(spell.type)} magic.` };
  }
  return career === 'alchemist' && spell.level === 4
    ? { rule, reason: 'Alchemists never have level 4 spells.' }
    : undefined;
}

function levelBar(caster: Caster, level: number, world: World): Obstacle | undefined {
  if (!world.option(ALT_LEARNING) || level <= restedPowerLevel(caster)) return undefined;
  const reason = `It takes power level ${level}, and ${caster.name} has ${restedPowerLevel(caster)}.`;
  return { rule: 'magick.alt-learning', reason };
}

const inCareer = ({ currentCareer, faithLost, career }: Caster) =>
  (currentCareer === undefined || careerNamed(currentCareer) !== undefined) && !(faithLost && isPriestly(career));

/** Careers with one scheme and no levels. */
export const RANKS: Training<Caster> = {
  levelled: false,
  limitRule: 'magick.spell-cap',
  skillsRule: 'magick.skills',
  careers: ({ career, faithLost }) => (faithLost && isPriestly(career) ? [] : [career]),
  barTo,
  lessonOf(caster, spell, way, world) {
    const { obstacles, modifiers } = disciplineOf(caster, spell, world);
    const tooHigh = levelBar(caster, spell.level, world);
    const order = way === 'prayer' ? orderBar(caster, spell, world) : [];
    return { obstacles: [...(tooHigh ? [tooHigh] : []), ...order, ...obstacles], modifiers };
  },
  limitLevel: restedPowerLevel,
  missingCastSkill({ career }, spell, held) {
    const family = career === 'cleric' ? 'clerical' : career === 'druidic-priest' ? 'druidic' : spell.type;
    const covers = (skill: string) => family === 'petty' || skill.split('-')[0] === family;
    return held.some(covers) ? undefined : CAST_SPELLS + family;
  },
  skillsOffered: (caster, world) =>
    (inCareer(caster) ? careerSkills(caster, world) : []).map(({ skill, rule, oldLevel }) => ({
      choices: [skill],
      optional: false,
      rule,
      barred: levelBar(caster, oldLevel, world),
    })),
  usualSkills: (caster, world) => careerSkills(caster, world).map(({ skill }) => skill),
  usualAdvances: () => ({}),
  schemeRule: ({ career }) => (isPriestly(career) ? 'magick.religion' : 'magick.careers'),
  scheme: (caster, world) => (inCareer(caster) ? schemeFor(caster, world) : {}),
};
