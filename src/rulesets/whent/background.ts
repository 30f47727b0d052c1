// What a caster's race, stats, faith and profession come to.
import { cached, type Modifier, rowFor, sameName, type World } from '../../engine/index.ts';
import { ARCHMAGE, idOf, nameOf, type StatId } from './ids.ts';
import type { Caster } from './records/caster.ts';
import {
  PROFESSIONS,
  type Profession,
  RACES,
  type Race,
  RELIGIONS,
  type Religion,
  raceSchema,
  religionSchema,
} from './records/setting.ts';
import { STANDARD_RACES } from './tables/races.ts';
import { STAT_BONUSES } from './tables/stat-bonuses.ts';

const UNDEFINED_RACE = raceSchema.parse({ name: 'Unknown race', mundane: [7, 6, 5, 4], essence: [6, 5, 4, 3] });
const USUAL_RELIGION = religionSchema.parse({ name: 'Their god' });

/** The base game names its races in the plural, and sheets mostly in the singular. */
const pluralOf = cached((name: string) =>
  idOf(name)
    .replace(/^humans?$/, 'common-men')
    .replace(/^gray-/, 'grey-')
    .replace(/man$/, 'men')
    .replace(/f$/, 'ves')
    .replace(/(orc|halfling)$/, '$1s'),
);

export function findRace(name: string, world: World): Race | undefined {
  const standard = (wanted: string) => world.rows(STANDARD_RACES).find((race) => sameName(race.name, wanted));
  return world.find(RACES, name) ?? standard(name) ?? world.find(RACES, pluralOf(name)) ?? standard(pluralOf(name));
}

/** A race that nobody has defined has no bonuses and draws as Men do. The sheet warns of it. */
export function raceOf(caster: Caster, world: World): Race {
  return findRace(caster.race, world) ?? UNDEFINED_RACE;
}

/** A faith that nobody has defined has the limits that the text calls usual. */
export function religionCalled(name: string | undefined, world: World): Religion {
  return name === undefined ? USUAL_RELIGION : (world.find(RELIGIONS, name) ?? { ...USUAL_RELIGION, name });
}

export function professionOf({ profession }: Caster, world: World): Profession | undefined {
  return profession === undefined ? undefined : world.find(PROFESSIONS, profession);
}

export function isArcanist(caster: Caster, world: World): boolean {
  return caster.talents.includes(ARCHMAGE) || raceOf(caster, world).elder;
}

export function isPriest(caster: Caster): boolean {
  return caster.religion !== undefined && caster.drawing.divine > 0;
}

export function statBonus(caster: Caster, stats: readonly StatId[], world: World): number {
  const bonuses = world.rows(STAT_BONUSES);
  const race = raceOf(caster, world);
  return stats.reduce((sum, stat) => sum + rowFor(bonuses, caster.stats[stat]).bonus + (race.stats[stat] ?? 0), 0);
}

export function statModifier(caster: Caster, stats: readonly StatId[], rule: string, world: World): Modifier {
  return { label: `Stats (${stats.map(nameOf).join('/')})`, value: statBonus(caster, stats, world), rule };
}

/** What no ranks are worth, and then each rank from 1 to 10, 11 to 20, 21 to 30 and above. */
type Progression = readonly [untrained: number, ...perRank: number[]];

export const STANDARD_SKILL: Progression = [-15, 3, 2, 1, 0.5];
export const STANDARD_CATEGORY: Progression = [-15, 2, 1, 0.5, 0];
export const COMBINED_SKILL: Progression = [-30, 5, 3, 1.5, 0.5];

export function rankBonus(ranks: number, [untrained, ...perRank]: Progression): number {
  if (ranks < 1) return untrained;
  const inBand = (band: number) => Math.min(Math.max(ranks - 10 * band, 0), band === 3 ? Infinity : 10);
  return Math.round(perRank.reduce((sum, each, band) => sum + each * inBand(band), 0));
}
