import type { Point } from '../engine/index.ts';
import type { Spot } from './battle-map.ts';
import { between, boxAround, cornersOf, cross, minus, type Segment, segmentsOf, TIE } from './plane.ts';
import type { Board, Floor } from './records.ts';
import { wallBetween } from './sight.ts';

// Floors, and walls that end somewhere.

/** A line of sight or of effect runs this far above the feet at each end. */
const HEAD_YARDS = 1.5;

type Place = Pick<Spot, 'centre' | 'elevation'>;

/** The closed line round a floor. */
export function edgeOf({ from, to }: Floor, { width, height }: Board): Point[] {
  const corners = cornersOf(boxAround([from ?? [0, 0], to ?? [width, height]]));
  return [...corners, ...corners.slice(0, 1)];
}

/** Whoever stands on a floor is above it. */
function cuts({ elevation, from, to }: Floor, a: Place, b: Place): boolean {
  if (a.elevation < elevation - TIE === b.elevation < elevation - TIE) return false;
  if (!from || !to) return true;
  const share = (elevation - a.elevation - HEAD_YARDS) / (b.elevation - a.elevation);
  const [x, y] = between(a.centre, b.centre, Math.min(1, Math.max(0, share)));
  const { left, top, right, bottom } = boxAround([from, to], TIE);
  return x >= left && x <= right && y >= top && y <= bottom;
}

/** The stretches of low wall that stand as high as a line does where it meets them. */
function lowWallsMet({ lowWalls = [] }: Board, levelAt: (stretch: Segment) => number): Segment[] {
  return lowWalls.flatMap(({ points, elevation, height }) =>
    segmentsOf(points).filter((stretch) => {
      const level = levelAt(stretch) + HEAD_YARDS;
      return level >= elevation - TIE && level <= elevation + height + TIE;
    }),
  );
}

export const lowWallsAt = (board: Board, elevation: number) => lowWallsMet(board, () => elevation);

export const floorBetween = ({ floors = [] }: Board, a: Place, b: Place) => floors.some((floor) => cuts(floor, a, b));

/** Whether there is a floor right under someone's feet. */
export const hasFloor = (board: Board, place: Place) =>
  floorBetween(board, place, { centre: place.centre, elevation: place.elevation - 0.01 });

/** Whether a floor or a low wall cuts the line from one place to another. */
export function levelBetween(board: Board, a: Place, b: Place): boolean {
  if (floorBetween(board, a, b)) return true;
  if (!board.lowWalls?.length) return false;
  const met = lowWallsMet(board, ([from, to]) => {
    const along = minus(to, from);
    const share = cross(minus(from, a.centre), along) / cross(minus(b.centre, a.centre), along);
    return a.elevation + (Number.isFinite(share) ? share : 0) * (b.elevation - a.elevation);
  });
  return wallBetween(met, a.centre, b.centre);
}
