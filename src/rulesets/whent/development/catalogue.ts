// The names that a form can offer.
import { namesOf, type World } from '../../../engine/index.ts';
import { ART_IDS, drawingSkill, idOf, SOURCES } from '../ids.ts';
import type { Caster } from '../records/caster.ts';
import { PROFESSIONS, RACES, RELIGIONS, VARIANTS } from '../records/setting.ts';
import { SPELLS } from '../records/spell.ts';
import { RITUAL_SKILL_IDS } from '../rituals/skills.ts';
import { STANDARD_RACES } from '../tables/races.ts';

export const PLANES = 'air earth fire water light dark life unlife prime alternate-primes nether'.split(' ');
const LORES =
  'arcane artifact circle demon-devil divination fauna flora glyph herb rune spell spirit symbol undead warding';
const OTHER_SKILLS =
  'advanced-math anatomy astronomy basic-math cleansing-trance diagnostics first-aid lie-detection meditation ' +
  'mnemonics play-instrument power-perception prepare-herb psychology religion second-aid seduction ' +
  'self-control-category sense-reality singing spell-mastery surgery using-prepared-herb weather-watching';

const NAMED_BY_THE_RULES = [
  ...OTHER_SKILLS.split(' '),
  ...LORES.split(' ').map((lore) => `${lore}-lore`),
  ...PLANES.map((plane) => `plane-lore-${plane}`),
  ...RITUAL_SKILL_IDS,
];

export function artsIn(world: World): string[] {
  const own = (prefix: string, names: string[]) => names.map((name) => `${prefix}-${idOf(name)}`);
  return [...ART_IDS, ...own('divine', namesOf(world.all(RELIGIONS))), ...own('mystic', namesOf(world.all(VARIANTS)))];
}

export function racesIn(world: World): string[] {
  return [...new Set(namesOf([...world.rows(STANDARD_RACES), ...world.all(RACES)]).map(idOf))];
}

function namedByTheCampaign(world: World): string[] {
  return [
    ...world.all(SPELLS).flatMap(({ skill, plane, crafts, caps, requires }) => {
      return [skill ?? [], plane ? `plane-lore-${plane}` : [], crafts, caps, Object.keys(requires)].flat();
    }),
    ...world.all(RELIGIONS).flatMap(({ skill, drawingCaps, artCaps }) => [skill, ...drawingCaps, ...artCaps]),
    ...world.all(VARIANTS).flatMap(({ caps }) => caps),
    ...world
      .all(PROFESSIONS)
      .flatMap(({ skillCosts, essentialSkills }) => [...Object.keys(skillCosts), ...essentialSkills]),
  ];
}

/** Everything in which a caster might buy ranks, their own first. */
export function skillsFor(caster: Caster, world: World): string[] {
  const own = [...caster.forming.map(({ art }) => art), ...SOURCES.map(drawingSkill), ...Object.keys(caster.skills)];
  const priced = Object.keys(caster.skillCosts);
  return [...new Set([...own, ...priced, ...artsIn(world), ...NAMED_BY_THE_RULES, ...namedByTheCampaign(world)])];
}
