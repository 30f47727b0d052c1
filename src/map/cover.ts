import type { Footprint, Point } from '../engine/index.ts';
import {
  boxAround,
  cornersOf,
  cross,
  distance,
  distanceToSegment,
  lengthOf,
  minus,
  type Segment,
  sidesOf,
  TIE,
  unit,
} from './plane.ts';

/** A template as it lies on the map. A polygon is convex. */
export type Outline =
  | { readonly kind: 'circle'; readonly centre: Point; readonly radius: number }
  | { readonly kind: 'polygon'; readonly corners: readonly Point[] };

/** The ground that a figure stands on. */
export interface Base {
  readonly centre: Point;
  readonly radius: number;
}

export type Cover = 'full' | 'partial' | 'clear';

/** Touching the edge from outside is clear, and from inside is full. */
export function coverOf(outline: Outline, base: Base, footprint: Footprint): Cover {
  if (outline.kind === 'polygon') {
    return footprint === 'disc' ? discInPolygon(base, outline.corners) : squareInPolygon(base, outline.corners);
  }
  const [nearest, furthest] = spanFrom(outline.centre, base, footprint);
  if (furthest <= outline.radius + TIE) return 'full';
  return nearest >= outline.radius - TIE ? 'clear' : 'partial';
}

function spanFrom(point: Point, { centre, radius }: Base, footprint: Footprint): [nearest: number, furthest: number] {
  if (footprint === 'disc') return [distance(point, centre) - radius, distance(point, centre) + radius];
  const [x, y] = [Math.abs(centre[0] - point[0]), Math.abs(centre[1] - point[1])];
  return [lengthOf([Math.max(0, x - radius), Math.max(0, y - radius)]), lengthOf([x + radius, y + radius])];
}

/** How far a point is inside a polygon's side. It is negative outside. */
function depthIn([from, to]: Segment, point: Point): number {
  return cross(unit(minus(to, from)), minus(point, from));
}

function discInPolygon({ centre, radius }: Base, corners: readonly Point[]): Cover {
  const sides = sidesOf(corners);
  const depth = Math.min(...sides.map((side) => depthIn(side, centre)));
  if (depth >= radius - TIE) return 'full';
  if (depth >= 0) return 'partial';
  return sides.some((side) => distanceToSegment(centre, side) < radius - TIE) ? 'partial' : 'clear';
}

function squareInPolygon({ centre, radius }: Base, corners: readonly Point[]): Cover {
  const square = cornersOf(boxAround([centre], radius));
  if (sidesOf(corners).every((side) => square.every((corner) => depthIn(side, corner) >= -TIE))) return 'full';
  return liesBeyondASide(square, corners) || liesBeyondASide(corners, square) ? 'clear' : 'partial';
}

function liesBeyondASide(points: readonly Point[], polygon: readonly Point[]): boolean {
  return sidesOf(polygon).some((side) => points.every((point) => depthIn(side, point) <= TIE));
}
