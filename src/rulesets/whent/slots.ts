import type { Modifier, World } from '../../engine/index.ts';
import { professionOf } from './background.ts';
import { DISCIPLINES, isDivineArt, isOneOf, isVariant, nameOf } from './ids.ts';
import { REDUCE_INITIAL_ART, SIMILAR_SKILLS } from './options.ts';
import type { Caster } from './records/caster.ts';
import { FORMING_SLOTS, rowOfType } from './tables/costs.ts';

const LAST_COLUMN = 4;
const SIMILAR_BONUS_LOSS = 10;
const LATER_SLOT_PENALTY = -5;

/** Where an art stands among a caster's arts, and what follows from that. */
export interface Placement {
  readonly art: string;
  readonly slot: number;
  /** The art that brought this one with it. */
  readonly similarTo: string | undefined;
  /** The price of each rank that can be bought in one level. */
  readonly costs: readonly number[];
  /** How the first price is reached. */
  readonly costReasons: readonly Modifier[];
  readonly bonusReasons: readonly Modifier[];
}

export const pricesIn = (cost: string) => cost.split('/').map(Number);

function similarArts(art: string, { pact }: { pact?: { permitsBothArts: boolean } | undefined }): readonly string[] {
  if (isOneOf(DISCIPLINES, art)) return DISCIPLINES;
  if (art === 'mediumship') return ['exorcism'];
  const pairs = [['naturalism', 'herbalism']];
  if (!pact) pairs.push(['conjuration', 'sorcery']);
  else if (pact.permitsBothArts) pairs.push(['witchcraft', 'sorcery']);
  return pairs.find((pair) => pair.includes(art)) ?? [];
}

/** Whether one art can come with another, under a pact or without. */
export const isCompanion = (art: string, of: string) =>
  [{}, { pact: { permitsBothArts: true } }].some((terms) => similarArts(of, terms).includes(art));

/** The arts in each slot: the one chosen, then those that come with it. */
export function slotGroups(caster: Caster, world: World): string[][] {
  const listed = caster.forming.map(({ art }) => art);
  if (!world.option(SIMILAR_SKILLS)) {
    return caster.forming.filter(({ ranks, unchosen }) => ranks > 0 || !unchosen).map(({ art }) => [art]);
  }
  const placed = new Set<string>();
  const groups: string[][] = [];
  const place = (art: string) => {
    if (placed.has(art)) return;
    const similar = similarArts(art, caster).filter((other) => !placed.has(other));
    const group = [...new Set([art, ...listed.filter((other) => similar.includes(other)), ...similar])];
    for (const each of group) placed.add(each);
    groups.push(group);
    if (isVariant(art)) place(listed.find((other) => isOneOf(DISCIPLINES, other)) ?? 'self-control');
  };
  for (const art of listed) place(art);
  return groups;
}

function slotTerms(index: number, art: string, caster: Caster, world: World) {
  const row = rowOfType(FORMING_SLOTS, caster.casterType, world);
  const column = Math.min(index, LAST_COLUMN);
  const label = `Slot ${index + 1} (${nameOf(caster.casterType)})`;
  const divine = index === 0 && isDivineArt(art) ? row.divine : undefined;
  const ownCost = professionOf(caster, world)?.formingCosts?.[column];
  const prices = pricesIn(divine?.cost ?? ownCost ?? row.costs[column] ?? '');
  return {
    prices,
    cost: { label, value: prices[0] ?? 0, rule: divine ? 'whent.cost.arms-divine' : 'whent.cost.forming' },
    bonus: {
      label,
      value: divine?.bonus ?? row.bonuses[column] ?? 0,
      rule: divine ? 'whent.cost.arms-divine' : 'whent.cast.slot',
    },
  };
}

function placeGroup(groups: readonly string[][], index: number, caster: Caster, world: World): Placement[] {
  const group = groups[index] ?? [];
  const [first = ''] = group;
  const { prices, cost, bonus } = slotTerms(index, first, caster, world);
  const earlier = groups.slice(0, index).filter(({ length }) => length > 1);
  const dearer = earlier.flat().length - earlier.length;
  const slotCost: Modifier[] = [cost];
  const slotBonus: Modifier[] = [bonus];
  if (earlier.length > 0) {
    const label = 'Similar arts in earlier slots';
    slotCost.push({ label, value: dearer, rule: 'whent.similar.cost' });
    slotBonus.push({ label, value: LATER_SLOT_PENALTY * earlier.length, rule: 'whent.similar.bonus' });
  }
  const loss = Math.min(SIMILAR_BONUS_LOSS, bonus.value);
  return group.map((art, step) => {
    const label = step > 0 ? `Similar to ${nameOf(first)}` : 'Shared with similar arts';
    const reduced = loss > 0 && group.length > 1 && (step > 0 || world.option(REDUCE_INITIAL_ART));
    return {
      art,
      slot: index + 1,
      similarTo: step > 0 ? first : undefined,
      costs: prices.map((price) => price + dearer + step),
      costReasons: step > 0 ? [...slotCost, { label, value: step, rule: 'whent.similar.cost' }] : slotCost,
      bonusReasons: reduced ? [...slotBonus, { label, value: -loss, rule: 'whent.similar.bonus' }] : slotBonus,
    };
  });
}

export function placements(caster: Caster, world: World): Placement[] {
  const groups = slotGroups(caster, world);
  return groups.flatMap((_, index) => placeGroup(groups, index, caster, world));
}

/** Where an art stands, or would stand if it were taken up now. */
export function placementOf(art: string, caster: Caster, world: World): Placement {
  const groups = slotGroups(caster, world);
  const index = groups.findIndex((group) => group.includes(art));
  const placed = index < 0 ? undefined : placeGroup(groups, index, caster, world).find((each) => each.art === art);
  return placed ?? placementOf(art, { ...caster, forming: [...caster.forming, { art, ranks: 0 }] }, world);
}

/** Writes the arts that came with others into the list, so that their order is fixed from now on. */
export function withSlotsFixed(caster: Caster, groups: readonly string[][]): Caster {
  const forming = groups
    .flat()
    .map((art) => caster.forming.find((each) => each.art === art) ?? { art, ranks: 0, unchosen: true });
  return { ...caster, forming };
}
