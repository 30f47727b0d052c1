import { useState } from 'react';
import type { Point } from '../../../engine/index.ts';
import type { Board } from '../../../map/index.ts';
import { distance } from '../../../map/plane.ts';
import { snapped, type Tool } from '../stage/tool.ts';
import type { Act } from './act.ts';

export type Pen = 'wall' | 'door' | 'secret-door' | 'obstacle' | 'erase';

export interface Drawing {
  readonly tool: Tool;
  /** The line so far. */
  readonly points: readonly Point[];
  /** Where a point would land. */
  snap(point: Point): Point;
  finish(): void;
  discard(): void;
}

const JOINING_REACH = 0.3;
const same = (a: Point | undefined, b: Point | undefined) => a?.join() === b?.join();

/** To a corner that is already there, so that lines meet without a crack; else to the grid, if that is wanted. */
function snapOn({ walls, doors }: Board, line: readonly Point[], toGrid: boolean, point: Point): Point {
  const loose: Point = toGrid ? snapped(point, 'corners') : [Number(point[0].toFixed(2)), Number(point[1].toFixed(2))];
  let [nearest, least] = [loose, toGrid ? Math.min(JOINING_REACH, distance(loose, point)) : JOINING_REACH / 2];
  for (const corners of [line, ...walls, ...doors.map(({ from, to }) => [from, to])]) {
    for (const corner of corners)
      if (distance(corner, point) < least) [nearest, least] = [corner, distance(corner, point)];
  }
  return nearest;
}

/** A drag draws one stretch. Taps build a line, which ends on a second tap at its last point or where it began. */
export function useDrawing(board: Board, pen: Pen, toGrid: boolean, act: Act): Drawing {
  const [draft, setDraft] = useState<{ pen: Pen; points: readonly Point[] }>();
  const points = draft?.pen === pen ? draft.points : [];
  const isDoor = pen === 'door' || pen === 'secret-door';
  const show = (line: readonly Point[]) => setDraft({ pen, points: line });
  const snap = (point: Point) => snapOn(board, points, toGrid, point);

  function commit(line: readonly Point[]) {
    show([]);
    const [from, to] = line;
    if (!from || !to || same(from, to)) return;
    act(`add-${pen}`, isDoor ? { from, to } : { points: line });
  }

  function tap(point: Point) {
    const next = snap(point);
    if (same(next, points.at(-1))) commit(points);
    else if (same(next, points[0]) || (isDoor && points.length > 0)) commit([...points, next]);
    else show([...points, next]);
  }

  function grab(start: Point) {
    if (points.length > 0) return undefined;
    const stretchTo = (point: Point) => [snap(start), snap(point)];
    return {
      move: (point: Point) => show(stretchTo(point)),
      drop: (point: Point) => commit(stretchTo(point)),
      cancel: () => show([]),
    };
  }

  function press(key: string) {
    if (points.length === 0 || (key !== 'Escape' && key !== 'Backspace')) return false;
    show(key === 'Escape' ? [] : points.slice(0, -1));
    return true;
  }

  const eraser: Tool = { stops: 'halves', tap: (at) => act('erase', { at }) };
  const stops = toGrid ? 'corners' : 'halves';
  const tool: Tool = pen === 'erase' ? eraser : { stops, takesDoubleTaps: !isDoor, tap, grab, press };
  return { tool, points, snap, finish: () => commit(points), discard: () => show([]) };
}
