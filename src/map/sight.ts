import type { Point } from '../engine/index.ts';
import { segmentsNear } from './nearby.ts';
import {
  type Box,
  between,
  boxAround,
  cornersOf,
  cross,
  distance,
  distanceToSegment,
  dot,
  heading,
  lengthOf,
  minus,
  plus,
  type Segment,
  scaled,
  segmentsOf,
  sidesOf,
  TIE,
} from './plane.ts';

const EYE: Point = [0, 0];

/** The walls around one point. Both the test for "blocked" and the drawn shadow come from it, so they agree. */
export interface FieldOfView {
  readonly origin: Point;
  /** It knows nothing of what lies outside. */
  readonly box: Box;
  /** Measured from the origin. None passes through it. */
  readonly walls: readonly Segment[];
}

/**
 * A wall through the origin stops nothing, unless `cameFrom` says which side of it the origin is on:
 * so a cone that starts on the face of a wall does not come out of the other side.
 */
export function sightFrom(origin: Point, walls: readonly Segment[], box: Box, cameFrom?: Point): FieldOfView {
  const apart: Segment[] = [];
  const touching: Segment[] = [];
  for (const [from, to] of segmentsNear(walls, box)) {
    const wall: Segment = [minus(from, origin), minus(to, origin)];
    (distanceToSegment(EYE, wall) > TIE ? apart : touching).push(wall);
  }
  return { origin, box, walls: cameFrom ? [...apart, ...sealBehind(touching, minus(cameFrom, origin))] : apart };
}

const SEAL_RADIUS = 1e-6;

/** Walls that meet at the eye divide the plane into sectors. A tiny arc of wall shuts all but the one towards `open`. */
function sealBehind(touching: readonly Segment[], open: Point): Segment[] {
  const turns = touching
    .flat()
    .filter((end) => lengthOf(end) > TIE)
    .map((end) => Math.atan2(cross(open, end), dot(open, end)))
    .filter((turn) => Math.abs(turn) > TIE)
    .map((turn) => (turn < 0 ? turn + 2 * Math.PI : turn))
    .sort((a, b) => a - b);
  const [first = 0, last = 0] = [turns[0], turns.at(-1)];
  if (last - first <= TIE) return [];
  const start = Math.atan2(open[1], open[0]) + first;
  return segmentsOf([0, 1, 2, 3].map((step) => scaled(heading(start + ((last - first) * step) / 3), SEAL_RADIUS)));
}

function sideOf(ray: Point, point: Point): number {
  const area = cross(ray, point);
  return area * area <= TIE * TIE * dot(ray, ray) * dot(point, point) ? 0 : Math.sign(area);
}

/**
 * How far along a ray the walls stop it, as a share of its length, or Infinity. It must be touched from both sides:
 * grazing one corner does not stop it, but the joint between two stretches of wall does.
 */
function stoppedAt(walls: readonly Segment[], ray: Point): number {
  let [left, right] = [Infinity, Infinity];
  for (const [from, to] of walls) {
    const [fromSide, toSide] = [sideOf(ray, from), sideOf(ray, to)];
    if (fromSide === toSide) continue;
    const along = minus(to, from);
    const share = cross(from, along) / cross(ray, along);
    if (!(share > 0)) continue;
    if (fromSide > 0 || toSide > 0) left = Math.min(left, share);
    if (fromSide < 0 || toSide < 0) right = Math.min(right, share);
  }
  return Math.max(left, right);
}

export function isBlocked({ origin, walls }: FieldOfView, point: Point): boolean {
  return stoppedAt(walls, minus(point, origin)) < 1 - TIE;
}

export function wallBetween(walls: readonly Segment[], from: Point, to: Point): boolean {
  return isBlocked(sightFrom(from, walls, boxAround([from, to], TIE)), to);
}

/** Where the straight way from one point to another ends: at the first wall, or there. */
export function furthestToward(walls: readonly Segment[], from: Point, to: Point): Point {
  const share = stoppedAt(sightFrom(from, walls, boxAround([from, to], TIE)).walls, minus(to, from));
  return share < 1 - TIE ? between(from, to, share) : to;
}

/** All that is not blocked within the sight's box, as one polygon. */
export function visibleArea({ origin, box, walls }: FieldOfView): Point[] {
  // The area is a fan of triangles from the eye, each kept as its far side. Near walls go first, and hide most others.
  let fan = sidesOf(cornersOf(box).map((corner) => minus(corner, origin)));
  const nearestFirst = walls
    .filter(([from, to]) => sideOf(from, to) !== 0)
    .map((wall) => ({ wall, gap: distanceToSegment(EYE, wall) }))
    .sort((a, b) => a.gap - b.gap);
  let reach = reachOf(fan);
  for (const { wall, gap } of nearestFirst) {
    if (gap >= reach) break;
    const rising: Segment = cross(wall[0], wall[1]) > 0 ? wall : [wall[1], wall[0]];
    fan = fan.flatMap((far) => shortened(far, rising));
    reach = reachOf(fan);
  }
  return fan
    .flat()
    .filter((corner, index, all) => index === 0 || distance(corner, all[index - 1] ?? corner) > TIE)
    .map((corner) => plus(corner, origin));
}

function reachOf(fan: readonly Segment[]): number {
  return fan.reduce((most, [from, to]) => Math.max(most, lengthOf(from), lengthOf(to)), 0);
}

/** What is left of one triangle of the fan once a wall stands in it. */
function shortened(far: Segment, wall: Segment): Segment[] {
  const [first, last] = far;
  const afterFirst = keepLeftOf(wall, EYE, first);
  const beforeLast = afterFirst && keepLeftOf(afterFirst, last, EYE);
  const inside = beforeLast && keepLeftOf(beforeLast, first, last);
  if (!inside || sideOf(...inside) <= 0) return [far];
  const along = minus(last, first);
  const behind = (point: Point) => scaled(point, cross(first, along) / cross(point, along));
  const parts: Segment[] = [[first, behind(inside[0])], inside, [behind(inside[1]), last]];
  return parts.filter(([from, to]) => sideOf(from, to) > 0);
}

/** The part of a segment on the inner side of the line from `a` to `b`. */
function keepLeftOf(segment: Segment, a: Point, b: Point): Segment | undefined {
  const [from, to] = segment;
  const line = minus(b, a);
  const [fromDepth, toDepth] = [cross(line, minus(from, a)), cross(line, minus(to, a))];
  if (fromDepth <= 0 && toDepth <= 0) return undefined;
  if (fromDepth >= 0 && toDepth >= 0) return segment;
  const cut = between(from, to, fromDepth / (fromDepth - toDepth));
  return fromDepth > 0 ? [from, cut] : [cut, to];
}
