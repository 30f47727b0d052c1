import type { Point } from '../../../engine/index.ts';

/** Something that is being carried across the map. */
export interface Drag {
  move(point: Point): void;
  drop(point: Point): void;
  cancel(): void;
}

/** What the mouse, a finger and the keyboard do on the map. Points are in squares. */
export interface Tool {
  /** Where the keyboard's cursor stops: on squares, on their corners, or at every half square. */
  readonly stops: 'squares' | 'corners' | 'halves';
  /** Set if the second tap of a double tap means something of its own. */
  readonly takesDoubleTaps?: boolean;
  /** `reach` is how far off a press may be and still hit, at this zoom. */
  tap(point: Point, reach: number): void;
  /** Returns nothing to let the map be panned. */
  grab?(point: Point, reach: number): Drag | undefined;
  /** Returns whether it took the key. */
  press?(key: string, shift: boolean, cursor: Point): boolean;
}

export const ARROWS: Readonly<Record<string, Point>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

export const squareAt = ([x, y]: Point): Point => [Math.floor(x), Math.floor(y)];

export function snapped([x, y]: Point, stops: Tool['stops']): Point {
  if (stops === 'squares') return [Math.floor(x) + 0.5, Math.floor(y) + 0.5];
  const parts = stops === 'halves' ? 2 : 1;
  return [Math.round(x * parts) / parts, Math.round(y * parts) / parts];
}
