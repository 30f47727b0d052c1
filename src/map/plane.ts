import type { Point } from '../engine/index.ts';

// All lengths in this folder are in squares, unless their name says yards.

export type Segment = readonly [from: Point, to: Point];

export interface Box {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

/** Lengths closer than this are equal: far above rounding error, and far below any gap that a map can hold. */
export const TIE = 1e-9;

export const plus = (a: Point, b: Point): Point => [a[0] + b[0], a[1] + b[1]];
export const minus = (a: Point, b: Point): Point => [a[0] - b[0], a[1] - b[1]];
export const scaled = (a: Point, factor: number): Point => [a[0] * factor, a[1] * factor];
export const dot = (a: Point, b: Point): number => a[0] * b[0] + a[1] * b[1];
export const cross = (a: Point, b: Point): number => a[0] * b[1] - a[1] * b[0];
export const lengthOf = (a: Point): number => Math.sqrt(dot(a, a));
export const distance = (a: Point, b: Point): number => lengthOf(minus(a, b));
export const unit = (a: Point): Point => scaled(a, 1 / lengthOf(a));
export const heading = (radians: number): Point => [Math.cos(radians), Math.sin(radians)];

/** The point a share of the way from `a` to `b`. */
export const between = (a: Point, b: Point, share: number): Point => plus(a, scaled(minus(b, a), share));

export const middleOf = (square: Point): Point => plus(square, [0.5, 0.5]);

export function distanceToSegment(point: Point, [from, to]: Segment): number {
  const along = minus(to, from);
  const share = dot(minus(point, from), along) / dot(along, along) || 0;
  return distance(point, between(from, to, Math.min(1, Math.max(0, share))));
}

export function segmentsOf(line: readonly Point[]): Segment[] {
  return line.slice(1).map((to, index) => [line[index] ?? to, to]);
}

export function sidesOf(polygon: readonly Point[]): Segment[] {
  return segmentsOf([...polygon, ...polygon.slice(0, 1)]);
}

export function boxAround(points: readonly Point[], margin = 0): Box {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const [x, y] of points) {
    left = Math.min(left, x);
    top = Math.min(top, y);
    right = Math.max(right, x);
    bottom = Math.max(bottom, y);
  }
  return { left: left - margin, top: top - margin, right: right + margin, bottom: bottom + margin };
}

/** In order of rising angle, as every polygon here is. */
export function cornersOf({ left, top, right, bottom }: Box): Point[] {
  return [
    [left, top],
    [right, top],
    [right, bottom],
    [left, bottom],
  ];
}
