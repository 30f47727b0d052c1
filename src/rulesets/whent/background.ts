// What a caster's race, stats, faith and profession come to.
import { type Modifier, rowFor, sameName, type World } from '../../engine/index.ts';
import { ARCHMAGE, entry, idOf, isDivineArt, nameOf, ownerOf, ownId, pluralOf, type StatId } from './ids.ts';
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
  VARIANTS,
} from './records/setting.ts';
import { STANDARD_RACES } from './tables/races.ts';
import { STAT_BONUSES } from './tables/stat-bonuses.ts';

const UNDEFINED_RACE = raceSchema.parse({ name: 'Unknown race', mundane: [7, 6, 5, 4], essence: [6, 5, 4, 3] });
const USUAL_RELIGION = religionSchema.parse({ name: 'Their god' });

export function findRace(name: string, world: World): Race | undefined {
  const among = (races: readonly Race[], id: string) => ownerOf(id, races, idOf);
  const called = (id: string) => among(world.all(RACES), id) ?? among(world.rows(STANDARD_RACES), id);
  return world.find(RACES, name) ?? called(idOf(name)) ?? called(pluralOf(name));
}

/** A race that nobody has defined has no bonuses and draws as Men do. Sheets and plans warn of it. */
export function raceOf(caster: Caster, world: World): Race {
  return findRace(caster.race, world) ?? UNDEFINED_RACE;
}

/** The usual terms stand in for a religion that is missing. Sheets and plans warn of it. */
export function religionCalled(name: string | undefined, world: World): Religion {
  return name === undefined ? USUAL_RELIGION : (world.find(RELIGIONS, name) ?? { ...USUAL_RELIGION, name });
}

export const religionOfArt = (art: string, world: World) =>
  ownerOf(art, world.all(RELIGIONS), (name) => ownId('divine', name));

export const variantOf = (art: string, world: World) =>
  ownerOf(art, world.all(VARIANTS), (name) => ownId('mystic', name));

/** Whether the sheet says who grants Divine power. Only then can more of it be asked for. */
export const namesAPatron = ({ religion, pact }: Caster) => religion !== undefined || pact !== undefined;

const isRankedDivineArt = ({ art, ranks }: Caster['forming'][number]) => ranks > 0 && isDivineArt(art);

/** A sheet with Divine gifts, but no word of who gave them or of having left a god, is that of an ordinary priest. */
export function servesUnnamedGod(caster: Caster): boolean {
  if (namesAPatron(caster) || Object.keys(caster.formerPiety ?? {}).length > 0) return false;
  return caster.drawing.divine > 0 || caster.forming.some(isRankedDivineArt);
}

export function godOf(caster: Caster, world: World): Religion | undefined {
  return caster.religion !== undefined || servesUnnamedGod(caster) ? religionCalled(caster.religion, world) : undefined;
}

/** Whether a Divine art is that of the god whom the caster now serves. */
export function isOwnGodsArt(art: string, caster: Caster, world: World): boolean {
  const god = godOf(caster, world);
  if (!god || !isDivineArt(art)) return false;
  if (art === 'divine') return true;
  if (caster.religion === undefined) return caster.forming.some((each) => each.art === art && each.ranks > 0);
  return (religionOfArt(art, world) ?? ownerOf(art, [god], (name) => ownId('divine', name)))?.name === god.name;
}

export const hasDivineGrant = (caster: Caster) => namesAPatron(caster) || servesUnnamedGod(caster);

/** A priest's pact with someone other than their god. */
export const hasRivalPact = ({ pact, religion }: Caster) =>
  pact !== undefined && religion !== undefined && !sameName(pact.patron, religion);

/** A rival patron fuels Witchcraft and Sorcery on its own terms, and the god fuels the rest. */
export const drawsOnRival = (caster: Caster, art: string | undefined) =>
  hasRivalPact(caster) && (art === 'witchcraft' || art === 'sorcery');

export function professionOf({ profession }: Caster, world: World): Profession | undefined {
  return profession === undefined ? undefined : world.find(PROFESSIONS, profession);
}

/** What the sheet and the profession add to a skill. */
export function skillBonuses(caster: Caster, skill: string, rule: string, world: World): Modifier[] {
  const profession = professionOf(caster, world);
  const own = { label: 'Items and special', value: entry(caster.skillBonuses, skill) ?? 0, rule };
  const trained = { label: profession?.name ?? '', value: entry(profession?.skillBonuses ?? {}, skill) ?? 0, rule };
  return [own, trained].filter(({ value }) => value !== 0);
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
