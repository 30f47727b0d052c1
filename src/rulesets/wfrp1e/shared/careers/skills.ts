import { labelOf } from '../../../../engine/index.ts';
import { entriesOf } from '../ids.ts';
import { languageOf, type SpellType } from '../spells/spell.ts';
import type { Obstacle } from '../system.ts';
import { type Career, isSpecialist, type Levels, SPECIALITIES } from './careers.ts';

// By level, from the basic career up. "a|b" is a choice of one; "?a" may be taken but is not needed.
const SKILLS: Readonly<Record<Career, readonly string[]>> = {
  wizard: [
    'arcane-language-magick read-write secret-language-classical ?scroll-lore',
    'identify-plants magical-sense rune-lore scroll-lore',
    'evaluate herb-lore magical-awareness meditation',
    'daemon-lore identify-magical-artifact identify-undead prepare-poison',
    'arcane-language-dwarvish|arcane-language-elvish manufacture-potions manufacture-scrolls',
  ],
  alchemist: [
    'brewing evaluate read-write ?chemistry',
    'arcane-language-magick chemistry metallurgy',
    'herb-lore magical-sense prepare-poison',
    'magical-awareness manufacture-potions meditation rune-lore',
    'arcane-language-dwarvish|arcane-language-elvish identify-magical-artifact manufacture-scrolls',
  ],
  daemonologist: [
    '',
    'arcane-language-daemonology daemon-lore',
    'identify-undead meditation',
    'identify-magical-artifact magical-awareness',
    'astronomy manufacture-potions manufacture-scrolls',
  ],
  elementalist: [
    '',
    'arcane-language-elemental dowsing herb-lore metallurgy',
    'astronomy identify-undead meditation',
    'arcane-language-druidic daemon-lore identify-magical-artifact magical-awareness',
    'arcane-language-dwarvish|arcane-language-elvish manufacture-potions',
  ],
  illusionist: [
    '',
    'arcane-language-illusionist evaluate',
    'hypnotise meditation',
    'identify-undead magical-awareness',
    'identify-magical-artifact manufacture-potions manufacture-scrolls',
  ],
  necromancer: [
    '',
    'arcane-language-necromancy identify-undead',
    'daemon-lore meditation',
    'magical-awareness manufacture-drugs',
    'identify-magical-artifact manufacture-potions manufacture-scrolls',
  ],
  cleric: [
    'read-write scroll-lore secret-language-classical theology',
    'meditation public-speaking',
    'identify-undead magical-sense',
    'magical-awareness manufacture-scrolls',
    'manufacture-potions',
  ],
  'druidic-priest': [
    'animal-care dowsing follow-trail identify-plants secret-signs-druid',
    'arcane-language-druidic heal-wounds herb-lore meditation ride',
    'charm-animal cure-disease divination magical-sense',
    'astronomy magical-awareness prepare-poison',
    'manufacture-potions rune-lore',
  ],
};

export const CAST_SPELLS = 'cast-spells-';

/** One place in a career's list of skills. */
export interface SkillSlot {
  readonly choices: readonly string[];
  readonly optional: boolean;
  readonly rule?: string;
  /** Why it cannot be bought yet. */
  readonly barred?: Obstacle | undefined;
}

/** The Cast Spells skill that a career teaches at a level. */
export function castSkillAt(career: Career, level: number): string | undefined {
  if (isSpecialist(career)) return level > 0 ? `${CAST_SPELLS}${SPECIALITIES[career]}-${level}` : undefined;
  const spellLevel = career === 'alchemist' ? level - 1 : level;
  if (career === 'wizard' || career === 'alchemist') {
    return spellLevel < 0 ? undefined : `${CAST_SPELLS}${spellLevel === 0 ? 'petty' : `battle-${spellLevel}`}`;
  }
  return level > 0 ? `${CAST_SPELLS}${career === 'cleric' ? 'clerical' : 'druidic'}-${level}` : undefined;
}

/** The skills new at a level. A cleric's arcane language follows from the types of magic that the cult has. */
export function slotsAt(career: Career, level: number, cultTypes: readonly SpellType[]): SkillSlot[] {
  const language = languageOf(cultTypes.find((type) => type !== 'petty') ?? 'petty');
  return [
    castSkillAt(career, level) ?? '',
    career === 'cleric' && level === 1 ? language : '',
    ...(SKILLS[career][level] ?? '').split(' '),
  ]
    .filter((entry) => entry !== '')
    .map((entry) => ({ choices: entry.replace('?', '').split('|'), optional: entry.startsWith('?') }));
}

/** Every level that a caster has been through. A specialist was a level 1 wizard, even if the sheet does not say so. */
export function levelsPassed(levels: Levels): [Career, number][] {
  const specialised = entriesOf(levels).some(([career]) => isSpecialist(career));
  const all = specialised ? { ...levels, wizard: Math.max(1, levels.wizard ?? 0) } : levels;
  return entriesOf(all).flatMap(([career, top]) =>
    Array.from({ length: top + 1 }, (_, level): [Career, number] => [career, level]).slice(
      isSpecialist(career) ? 1 : 0,
    ),
  );
}

/** The skills that someone who has filled these slots is taken to have. */
export function usualSkills(slots: readonly SkillSlot[]): string[] {
  return [...new Set(slots.flatMap(({ choices, optional }) => (optional ? [] : choices.slice(0, 1))))];
}

const SPELLINGS: readonly (readonly [RegExp, string])[] = [
  [/^(arcane-language-.+)-magick?$/, '$1'],
  [/^(cast-spells-[a-z]+)(?:-magick?)?(?:-level)?(-\d)?$/, '$1$2'],
  [/^arcane-language-magic$/, 'arcane-language-magick'],
  [/^arcane-language-necromantic$/, 'arcane-language-necromancy'],
  [/^magic-(sense|awareness)$/, 'magical-$1'],
  [/^dousing$/, 'dowsing'],
  [/^hypnotize$/, 'hypnotise'],
  [/artefact$/, 'artifact'],
  [/(^|-)demon/, '$1daemon'],
];

/** A skill's id, from any of the ways in which the texts spell it. */
export function skillNamed(id: string): string {
  return SPELLINGS.reduce((skill, [spelling, usual]) => skill.replace(spelling, usual), id);
}

/** The family of a skill such as an arcane language, and the label of the skill within it. */
export function skillParts(skill: string): { family?: string; label: string } {
  const [, family, rest] = /^(cast-spells|arcane-language|secret-language)-(.+)$/.exec(skill) ?? [];
  if (family && rest) return { family, label: labelOf(rest) };
  return { label: skill === 'read-write' ? 'Read/write' : labelOf(skill) };
}

export function skillLabel(skill: string): string {
  const { family, label } = skillParts(skill);
  return family ? `${labelOf(family)}: ${label}` : label;
}
