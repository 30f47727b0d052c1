// What the GM keeps off the table. No player's route reads it.
import { bestiaryOf } from '../engine/prep/bestiary.ts';
import { foesOf } from '../engine/prep/encounters.ts';
import { type Beast, type Encounter, namesOffstage, type Offstage, type SavedMap } from '../engine/prep/kinds.ts';
import { strangersIn } from '../engine/prep/offstage.ts';
import { calendarOf } from '../engine/time/calendar.ts';
import type { World } from '../engine/world.ts';
import type { BeastView, EncounterView, Prepared, SavedMapView } from './types.ts';

function encounterView(encounter: Encounter, world: World): EncounterView {
  const { name, notes, running, paused, map } = encounter;
  return {
    name,
    notes,
    state: running ? 'running' : paused ? 'paused' : 'ready',
    creatures: running ? foesOf(encounter, world) : namesOffstage(paused ?? encounter),
    hasMap: map !== undefined,
  };
}

function mapView(map: SavedMap, world: World): SavedMapView {
  const { name, shown = false } = map;
  if (!shown) return { name, shown, creatures: namesOffstage(map) };
  const placed = world.ruleSet.map?.current?.(world)?.figures ?? {};
  return { name, shown, creatures: strangersIn(world).filter((each) => Object.hasOwn(placed, each)) };
}

function beastView(beast: Beast, world: World): BeastView {
  const { ruleSet } = world;
  const isCaster = 'caster' in beast;
  const { subtitle, meters } = isCaster ? ruleSet.viewCaster(beast.caster, world) : ruleSet.viewFigure(beast, world);
  return {
    name: beast.name,
    kind: isCaster ? 'caster' : 'figure',
    own: world.find(ruleSet.prep.beasts, beast.name) !== undefined,
    brief: [subtitle, ...meters.map(({ label, value }) => value > 0 && `${label} ${value}`)]
      .filter(Boolean)
      .join(' · '),
  };
}

const sideOf = ({ casters, figures }: Offstage) => [...casters, ...figures][0]?.side ?? 'neutral';

export function preparedIn(world: World): Prepared {
  const { encounters, maps, bench } = world.ruleSet.prep;
  return {
    encounters: world.all(encounters).map((each) => encounterView(each, world)),
    maps: (maps ? world.all(maps) : []).map((each) => mapView(each, world)),
    bench: world.all(bench).map((each) => ({ name: each.name, side: sideOf(each) })),
    bestiary: bestiaryOf(world).map((each) => beastView(each, world)),
    calendar: calendarOf(world),
  };
}
