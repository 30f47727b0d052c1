import { hasName, sameName, type World } from '../../../engine/index.ts';
import { artsFor, bestLevel } from '../fuel.ts';
import { entryNamed } from '../ids.ts';
import { ranksIn } from '../limits/ranks.ts';
import { MEMORY_MAX_PER_ART } from '../options.ts';
import type { Caster } from '../records/caster.ts';
import { SPELLS, type Spell } from '../records/spell.ts';

export const TIERS = {
  known: { label: 'Known', list: 'spells', rule: 'whent.memory.known' },
  recallable: { label: 'Recallable', list: 'recallable', rule: 'whent.memory.recallable' },
  studiable: { label: 'Studiable', list: 'studiable', rule: 'whent.memory.studiable' },
} as const;

export type Tier = keyof typeof TIERS;
export type HeldTier = Exclude<Tier, 'studiable'>;

export const TIER_IDS = ['known', 'recallable', 'studiable'] as const;

export const namesIn = (caster: Caster, tier: Tier) => caster[TIERS[tier].list];

export const allLearned = (caster: Caster) => TIER_IDS.flatMap((tier) => namesIn(caster, tier));

export function tierOf(caster: Caster, spell: string): Tier | undefined {
  return TIER_IDS.find((tier) => hasName(namesIn(caster, tier), spell));
}

/** Puts a pattern in one tier and no other, or with no tier forgets it. */
export function withPatternIn(caster: Caster, spell: string, tier: Tier | undefined): Caster {
  const list = (each: Tier) => [
    ...namesIn(caster, each).filter((name) => !sameName(name, spell)),
    ...(each === tier ? [spell] : []),
  ];
  return { ...caster, spells: list('known'), recallable: list('recallable'), studiable: list('studiable') };
}

/** The art in whose slots a pattern sits. */
export function homeArt(spell: Spell, caster: Caster, world: World): string {
  return entryNamed(caster.learnedUnder, spell.name) ?? artsFor(spell, caster, world)[0] ?? spell.art;
}

export function patternsOfArt(names: readonly string[], art: string, caster: Caster, world: World): string[] {
  return names.filter((name) => {
    const spell = world.find(SPELLS, name);
    return spell !== undefined && homeArt(spell, caster, world) === art;
  });
}

const DEPTH = { known: 1, recallable: 2 };

/** The most that Memory allows: over all arts, or in each under the house rule. */
function memoryLimit(caster: Caster, tier: HeldTier): number {
  return caster.stats.me + DEPTH[tier] * ranksIn(caster, 'mnemonics');
}

export function slotsInArt(art: string, tier: HeldTier, caster: Caster, world: World): number {
  if (ranksIn(caster, art) === 0) return 0;
  const slots = DEPTH[tier] * (bestLevel([art], { caster, world }).ecl + ranksIn(caster, 'mnemonics'));
  return world.option(MEMORY_MAX_PER_ART) ? Math.min(slots, memoryLimit(caster, tier)) : slots;
}

export function slotsInAll(tier: HeldTier, caster: Caster, world: World): number {
  const slots = caster.forming.reduce((sum, { art }) => sum + slotsInArt(art, tier, caster, world), 0);
  return world.option(MEMORY_MAX_PER_ART) ? slots : Math.min(slots, memoryLimit(caster, tier));
}

export function hasRoom(spell: Spell, tier: HeldTier, caster: Caster, world: World): boolean {
  const art = homeArt(spell, caster, world);
  const held = namesIn(caster, tier);
  if (patternsOfArt(held, art, caster, world).length >= slotsInArt(art, tier, caster, world)) return false;
  return world.option(MEMORY_MAX_PER_ART) || held.length < memoryLimit(caster, tier);
}

export function firstFreeTier(spell: Spell, caster: Caster, world: World): Tier {
  return TIER_IDS.find((tier) => tier !== 'studiable' && hasRoom(spell, tier, caster, world)) ?? 'studiable';
}
