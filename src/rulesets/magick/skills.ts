import type { World } from '../../engine/index.ts';
import { CAREERS, type Calling, isPriestly } from '../wfrp1e/shared/careers/careers.ts';
import { slotsFor } from '../wfrp1e/shared/careers/levelled.ts';
import { CAST_SPELLS, slotsAt } from '../wfrp1e/shared/careers/skills.ts';
import type { SpellType } from '../wfrp1e/shared/spells/spell.ts';
import type { Caster } from './caster.ts';

const LEVELS = [0, 1, 2, 3, 4];
const languages = (...names: string[]) => names.map((name) => `arcane-language-${name}`);

export const MAGICIAN_TYPES: Record<'wizard' | 'alchemist', readonly SpellType[]> = {
  wizard: ['petty', 'battle', 'daemonic', 'dark', 'elemental', 'illusion', 'necromantic'],
  alchemist: ['petty', 'battle'],
};

const COMMON = [
  ...languages('dwarvish', 'elvish'),
  ...['herb-lore', 'identify-magical-artifact', 'magical-sense', 'magical-awareness', 'meditation', 'metallurgy'],
  ...['manufacture-drugs', 'manufacture-magic-items', 'manufacture-potions', 'manufacture-scrolls'],
  ...['prepare-poison', 'rune-lore', 'scroll-lore'],
];

const OWN = {
  wizard: [
    ...languages('daemonology', 'dark', 'druidic', 'elemental', 'illusionist', 'necromancy'),
    ...['astronomy', 'daemon-lore', 'dowsing', 'evaluate', 'hypnotise', 'identify-plants', 'identify-undead'],
  ],
  alchemist: [...languages('magick'), 'chemistry'],
};

interface CareerSkill {
  readonly skill: string;
  readonly rule: string;
  /** The level at which the old careers taught it. */
  readonly oldLevel: number;
}

const OLD_MAGICIANS = CAREERS.filter((career) => !isPriestly(career));

function oldLevelOf(skill: string, career: 'wizard' | 'alchemist'): number {
  const among = (careers: typeof OLD_MAGICIANS) =>
    LEVELS.find((level) =>
      careers.some((each) => slotsAt(each, level, []).some(({ choices }) => choices.includes(skill))),
    );
  const kindred = OLD_MAGICIANS.filter((each) => (each === 'alchemist') === (career === 'alchemist'));
  return among(kindred) ?? among(OLD_MAGICIANS) ?? (skill === 'manufacture-magic-items' ? 4 : 1);
}

function magicianSkills(career: 'wizard' | 'alchemist'): CareerSkill[] {
  const basic = slotsAt(career, 0, []).flatMap(({ choices }) => choices);
  const common = [...MAGICIAN_TYPES[career].map((type) => CAST_SPELLS + type), ...basic, ...COMMON];
  return [...new Set([...common, ...OWN[career]])].map((skill) => ({
    skill,
    rule: OWN[career].includes(skill) ? 'magick.skills-own' : 'magick.skills',
    oldLevel: oldLevelOf(skill, career),
  }));
}

const MAGICIAN_SKILLS = { wizard: magicianSkills('wizard'), alchemist: magicianSkills('alchemist') };

/** Every skill of one of a caster's careers. Cast Spells is one skill for each type, with no levels. */
export function careerSkills(caster: Caster, career: Calling, world: World): CareerSkill[] {
  if (career === 'wizard' || career === 'alchemist') return MAGICIAN_SKILLS[career];
  return LEVELS.flatMap((oldLevel) =>
    slotsFor(caster, career, oldLevel, world)
      .flatMap(({ choices }) => choices)
      .filter((skill) => oldLevel <= 1 || !skill.startsWith(CAST_SPELLS))
      .map((skill) => ({ skill: skill.replace(/-1$/, ''), rule: 'magick.skills', oldLevel })),
  );
}
