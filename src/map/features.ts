import type { Point } from '../engine/index.ts';
import { edgeOf } from './levels.ts';
import { cross, distance, distanceToSegment, dot, minus, type Segment, segmentsOf, TIE, unit } from './plane.ts';
import { type Board, doorName } from './records.ts';

/** A door, one straight stretch of a wall, or a whole obstacle, low wall or floor. */
export interface Feature {
  readonly label: string;
  readonly line: readonly Point[];
  readonly isSecret?: boolean;
  /** The board's fields once this feature is removed. */
  erased(): Partial<Board>;
}

function* featuresOf(board: Board): Generator<Feature> {
  const { doors, walls, obstacles, lowWalls = [], floors = [], secretDoors = [] } = board;
  for (const [index, { name, from, to }] of secretDoors.entries()) {
    yield {
      label: name,
      line: [from, to],
      isSecret: true,
      erased: () => ({ secretDoors: secretDoors.toSpliced(index, 1) }),
    };
  }
  for (const [index, door] of doors.entries()) {
    // The others keep the names that they had by their place in the list.
    const erased = () => ({
      doors: doors.map((each, at) => ({ ...each, name: doorName(each, at) })).toSpliced(index, 1),
    });
    yield { label: doorName(door, index), line: [door.from, door.to], erased };
  }
  for (const [index, wall] of walls.entries()) {
    for (const [at, line] of segmentsOf(wall).entries()) {
      const rest = () => [wall.slice(0, at + 1), wall.slice(at + 1)].filter((part) => part.length > 1);
      yield { label: 'A stretch of wall', line, erased: () => ({ walls: walls.toSpliced(index, 1, ...rest()) }) };
    }
  }
  for (const [index, line] of obstacles.entries()) {
    yield { label: 'An obstacle', line, erased: () => ({ obstacles: obstacles.toSpliced(index, 1) }) };
  }
  for (const [index, { points }] of lowWalls.entries()) {
    yield { label: 'A low wall', line: points, erased: () => ({ lowWalls: lowWalls.toSpliced(index, 1) }) };
  }
  for (const [index, floor] of floors.entries()) {
    yield { label: 'A floor', line: edgeOf(floor, board), erased: () => ({ floors: floors.toSpliced(index, 1) }) };
  }
}

/** The nearest feature within half a square of a point. */
export function featureAt(board: Board, point: Point): Feature | undefined {
  let nearest: Feature | undefined;
  let least = 0.5 + 2 * TIE;
  for (const feature of featuresOf(board)) {
    for (const segment of segmentsOf(feature.line)) {
      const gap = distanceToSegment(point, segment);
      if (gap < least - TIE) [nearest, least] = [feature, gap];
    }
  }
  return nearest;
}

/** The ends of the part of a stretch that a gap lies along, in the stretch's own direction. */
function overlap([from, to]: Segment, gap: Segment): Segment | undefined {
  if (distance(from, to) <= TIE) return undefined;
  const ahead = unit(minus(to, from));
  if (gap.some((end) => Math.abs(cross(ahead, minus(end, from))) > TIE)) return undefined;
  const along = (point: Point) => dot(ahead, minus(point, from));
  const [near, far] = along(gap[0]) < along(gap[1]) ? gap : [gap[1], gap[0]];
  const [start, end] = [along(near) > TIE ? near : from, along(far) < along(to) - TIE ? far : to];
  return along(end) - along(start) > TIE ? [start, end] : undefined;
}

/** What is left of a wall when a gap is cut along it. */
export function without(wall: readonly Point[], gap: Segment): Point[][] {
  const parts = [wall.slice(0, 1)];
  for (const [from, to] of segmentsOf(wall)) {
    const cut = overlap([from, to], gap);
    if (cut?.[0] !== from) parts.at(-1)?.push(cut?.[0] ?? to);
    if (cut) parts.push(cut[1] === to ? [to] : [cut[1], to]);
  }
  return parts.filter((part) => part.length > 1);
}
