import type { Point, World } from '../engine/index.ts';
import { boardOf, solidOf } from './battle-map.ts';
import { levelBetween } from './levels.ts';
import { plus } from './plane.ts';
import { PLACEMENT, type Placement } from './records.ts';
import { wallBetween } from './sight.ts';

/** The middle of a figure's space and, if it is large, of its corner squares. */
function pointsOf({ at, size }: Placement): Point[] {
  const across = Math.ceil(size);
  const edges = across > 1 ? [0.5, across - 0.5] : [];
  return [plus(at, [across / 2, across / 2]), ...edges.flatMap((x) => edges.map((y) => plus(at, [x, y])))];
}

/**
 * Whether walls, floors or closed doors stand between a creature and everyone in the party. On a map with walls, nobody is in
 * sight until one of the party stands on it. Someone who is not on the map is not behind a wall.
 */
export function isOutOfSight(name: string, world: World): boolean {
  const placement = world.find(PLACEMENT, name);
  if (!placement) return false;
  const board = boardOf(world);
  const solid = solidOf(board);
  if (solid.length === 0 && !board.floors?.length && !board.lowWalls?.length) return false;
  const placesOf = (each: Placement) => pointsOf(each).map((centre) => ({ centre, elevation: each.elevation }));
  const places = placesOf(placement);
  return world
    .creatures()
    .flatMap((creature) => (creature.side === 'party' && world.find(PLACEMENT, creature.name)) || [])
    .flatMap(placesOf)
    .every((eye) => places.every((to) => wallBetween(solid, eye.centre, to.centre) || levelBetween(board, eye, to)));
}
