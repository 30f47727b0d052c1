import * as z from 'zod';
import { idOf, labelOf } from '../../../../engine/index.ts';
import { countSchema, entriesOf, recordOf } from '../ids.ts';
import type { SpellType } from '../spells/spell.ts';

export const SPECIALISTS = ['daemonologist', 'elementalist', 'illusionist', 'necromancer'] as const;
/** The careers that need no other before them. */
export const CALLINGS = ['wizard', 'alchemist', 'cleric', 'druidic-priest'] as const;
export type Calling = (typeof CALLINGS)[number];
export const CAREERS = [...CALLINGS, ...SPECIALISTS] as const;
export type Career = (typeof CAREERS)[number];
type Specialist = (typeof SPECIALISTS)[number];

/** The level reached in each career. Level 0 is its basic career, such as Wizard's Apprentice. */
export type Levels = Readonly<Partial<Record<Career, number | undefined>>>;
export const TOP_LEVEL = 4;

export const SPECIALITIES: Readonly<Record<Specialist, SpellType>> = {
  daemonologist: 'daemonic',
  elementalist: 'elemental',
  illusionist: 'illusion',
  necromancer: 'necromantic',
};

const BASIC_TITLES: Partial<Record<Career, string>> = {
  wizard: "Wizard's Apprentice",
  alchemist: "Alchemist's Apprentice",
  cleric: 'Initiate',
  'druidic-priest': 'Druid',
};

const BASIC_CAREERS = new Map<string, Career>([
  ['wizards-apprentice', 'wizard'],
  ['wizard-apprentice', 'wizard'],
  ['alchemists-apprentice', 'alchemist'],
  ['alchemist-apprentice', 'alchemist'],
  ['initiate', 'cleric'],
]);

const OTHER_NAMES = new Map<string, Career>([
  ['druid', 'druidic-priest'],
  ['demonologist', 'daemonologist'],
]);

/** The spellcasting career that a name stands for, if any. */
export function careerNamed(name: string): Career | undefined {
  const id = idOf(name);
  return CAREERS.find((career) => career === id) ?? BASIC_CAREERS.get(id) ?? OTHER_NAMES.get(id);
}

function withUsualNames(given: unknown): unknown {
  if (typeof given !== 'object' || given === null || Array.isArray(given)) return given;
  const levels = new Map<string, unknown>();
  for (const [name, level] of Object.entries(given)) {
    const career = careerNamed(name) ?? name;
    levels.set(career, BASIC_CAREERS.has(idOf(name)) ? (levels.get(career) ?? 0) : level);
  }
  return Object.fromEntries(levels);
}

export const levelsSchema = z
  .preprocess(
    withUsualNames,
    z.strictObject(
      recordOf(CAREERS, (career) =>
        countSchema(TOP_LEVEL)
          .min(isSpecialist(career) ? 1 : 0)
          .optional(),
      ),
    ),
  )
  .describe('The level reached in each career. 0 is the apprentice, Initiate or Druid.');

export function isSpecialist(career: string): career is Specialist {
  return Object.hasOwn(SPECIALITIES, career);
}

export const callingOf = (career: Career): Calling => (isSpecialist(career) ? 'wizard' : career);

export function isPriestly(career: string): boolean {
  return career === 'cleric' || career === 'druidic-priest';
}

/** `Wizard's Apprentice`, `Cleric 2`. */
export function titleOf(career: Career, level: number): string {
  const name = career === 'druidic-priest' ? 'Druidic Priest' : labelOf(career);
  return level === 0 ? (BASIC_TITLES[career] ?? name) : `${name} ${level}`;
}

function highest(levels: Levels, counts: (career: Career) => boolean): number | undefined {
  const held = entriesOf(levels).filter(([career]) => counts(career));
  return held.length === 0 ? undefined : Math.max(...held.map(([, level]) => level));
}

export const magicianLevel = (levels: Levels) => highest(levels, (career) => !isPriestly(career));
export const priestLevel = (levels: Levels) => highest(levels, isPriestly);
export const highestLevel = (levels: Levels) => highest(levels, () => true);

/** The levels that have brought any magic. Of the basic careers, only a Wizard's Apprentice has some. */
export function castingLevels(levels: Levels): Levels {
  return Object.fromEntries(entriesOf(levels).filter(([career, level]) => level > 0 || career === 'wizard'));
}

/** The levels that still give power. A priest who has left the faith keeps only a magician's. */
export function activeLevels(levels: Levels, faithLost: boolean | undefined): Levels {
  return faithLost ? Object.fromEntries(entriesOf(levels).filter(([career]) => !isPriestly(career))) : levels;
}

/** The spellcasting career followed now. Where none is recorded, it is a speciality or else the highest. */
export function careerFollowed(levels: Levels, current: string | undefined): Career | undefined {
  if (current !== undefined) return careerNamed(current);
  const weight = ([career, level]: [Career, number]) => level + (isSpecialist(career) ? TOP_LEVEL : 0);
  return entriesOf(levels).sort((a, b) => weight(b) - weight(a))[0]?.[0];
}

/** A priestly career comes last, so that its deity can follow. */
export function careersInWords(levels: Levels, hedge = false): string {
  return entriesOf(levels)
    .sort(([one], [other]) => Number(isPriestly(one)) - Number(isPriestly(other)))
    .map(([career, level]) => `${hedge && career === 'wizard' ? 'Hedge ' : ''}${titleOf(career, level)}`)
    .join(', ');
}
