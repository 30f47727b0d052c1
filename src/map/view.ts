import { describeForm } from '../engine/fields/form.ts';
import type { Creature, Point, SpellReach, Template, World } from '../engine/index.ts';
import type { BaseCaster } from '../engine/records.ts';
import { type BattleMap, readMap } from './battle-map.ts';
import { type Grouping, groupingOf } from './groups.ts';

export interface SpellOnMap extends SpellReach {
  readonly name: string;
}

/** A spell that lasts within some yards of a square or, if it follows them, of a creature. */
export interface LastingArea {
  readonly name: string;
  readonly from: Point | string;
  readonly yards: number;
}

/** All that the map screen draws, as JSON. */
export interface MapView extends Omit<BattleMap, 'solid'> {
  readonly templates: readonly Template[];
  readonly areas: readonly LastingArea[];
  readonly grouping?: Grouping | undefined;
  /** Those who are not on the map. */
  readonly bench: readonly Pick<Creature, 'name' | 'side' | 'hidden'>[];
  readonly casters: readonly { readonly name: string; readonly spells: readonly SpellOnMap[] }[];
}

/** The spells that the caster's own form for casting offers. */
function spellsOf(caster: BaseCaster, world: World): SpellOnMap[] {
  const { actions, spells, map } = world.ruleSet;
  const cast = actions.find(({ id }) => id === 'cast');
  const form = cast && describeForm(cast.fields, { caster: caster.name }, world);
  const offered = form?.fields.find(({ name }) => name === 'spell');
  if (offered?.kind !== 'choice') return [];
  return offered.choices
    .flatMap(({ value }) => world.find(spells, value) ?? [])
    .map((spell) => ({ name: spell.name, ...map?.reachOf?.(spell, caster, world) }));
}

/** The map as one viewer's world has it, or nothing if the rule set has none. `mayCast` says whose spells to list. */
export function mapView(
  world: World,
  mayCast: (caster: string) => boolean = () => true,
  areas: readonly LastingArea[] = [],
): MapView | undefined {
  const { map, casters } = world.ruleSet;
  if (!map) return undefined;
  const { board, tokens, footprint } = readMap(world);
  const placed = new Set(tokens.map(({ name }) => name));
  return {
    board,
    tokens,
    footprint,
    templates: map.templates ?? [],
    areas,
    grouping: groupingOf({ tokens }, world),
    bench: world
      .creatures()
      .filter(({ name }) => !placed.has(name))
      .map(({ name, side, hidden }) => ({ name, side, hidden })),
    casters: world
      .all(casters)
      .filter(({ name }) => mayCast(name))
      .map((caster) => ({ name: caster.name, spells: spellsOf(caster, world) })),
  };
}
