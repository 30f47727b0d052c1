import { effectTagged, rowFor, type World } from '../../../engine/index.ts';
import { recalledTag, tomeTag } from '../conditions.ts';
import { artsFor, fuelObjection, sourcesFor, waysToCast } from '../fuel.ts';
import type { Source } from '../ids.ts';
import { type CastingLevel, castingLevel } from '../limits/casting-level.ts';
import type { Scope } from '../limits/formula.ts';
import { tierOf } from '../memory/tiers.ts';
import { powerOf } from '../power.ts';
import type { Caster } from '../records/caster.ts';
import type { Spell } from '../records/spell.ts';
import { PREPARATION } from '../tables/preparation.ts';

export interface Choices {
  readonly caster: Caster;
  readonly spell: Spell;
  readonly art?: string | undefined;
  readonly using?: string | undefined;
}

/** How a caster would cast a spell: with which art, on which power, and at what level. */
export interface Way extends Scope {
  readonly spell: Spell;
  readonly art: string;
  readonly source: Source;
  readonly level: CastingLevel;
  /** Where the pattern comes from. It is undefined if the caster does not have it ready. */
  readonly from: 'known' | 'recalled' | 'tome' | undefined;
  /** The casting level, halved for a tome. */
  readonly ecl: number;
}

export const powerCost = (spell: Spell) => (spell.free ? 0 : spell.level);

export function readiness(caster: Caster, spell: string): Way['from'] {
  if (tierOf(caster, spell) === 'known') return 'known';
  if (effectTagged(caster, recalledTag(spell))) return 'recalled';
  return effectTagged(caster, tomeTag(spell)) && 'tome';
}

const artsOf = ({ art, spell, caster }: Choices) => (art ? [art] : artsFor(spell, caster));

/** The source that gives the highest level, among those that can still pay for the spell. */
export function usualSource(choices: Choices, world: World): Source {
  const { caster, spell, using } = choices;
  const arts = artsOf(choices);
  const [only = 'mundane', ...others] = arts.flatMap((art) => sourcesFor(art, caster, world));
  if (others.length === 0) return only;
  const { pools } = powerOf(caster, world);
  const sources = waysToCast(arts, { caster, spell, using, world }).map(({ source }) => source);
  return sources.find((source) => pools[source].usable >= powerCost(spell)) ?? sources[0] ?? only;
}

export function wayOf(choices: Choices, source: Source, world: World): Way {
  const { caster, spell, using } = choices;
  const scope = { caster, spell, using, world };
  // Where the source cannot fuel the Prime Path, a Naturalism spell falls back on its own art.
  const arts = artsOf(choices);
  const fuelled = arts.filter((art) => !fuelObjection(art, source, caster, world));
  const level = (fuelled.length > 0 ? fuelled : arts)
    .map((art) => castingLevel(art, source, scope))
    .reduce((best, each) => (each.ecl > best.ecl ? each : best));
  const from = readiness(caster, spell.name);
  const ecl = from === 'tome' ? Math.floor(level.ecl / 2) : level.ecl;
  return { caster, spell, using, world, art: level.art, source, level, from, ecl };
}

export const conjuringRounds = ({ art, spell }: Way) => (art === 'conjuration' ? 6 + spell.level : 0);

const ROUNDS_TO_OVERCAST = 2;

/** The fewest rounds after which the spell is automatic. A conjurer has to spend far more in any case. */
export function usualPreparation(way: Way): number {
  if (way.spell.instantaneous) return 0;
  const { automaticAfter = ROUNDS_TO_OVERCAST } = rowFor(way.world.rows(PREPARATION), way.ecl - way.spell.level);
  return Math.max(automaticAfter, conjuringRounds(way) - 1);
}
