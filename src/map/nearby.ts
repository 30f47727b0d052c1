import { groupBy } from '../engine/index.ts';
import { type Box, boxAround, type Segment } from './plane.ts';

const CELL_SIDE = 4;

/** The segments that start in one cell of a coarse grid, and the box that holds all of them. */
interface Bundle {
  readonly box: Box;
  readonly segments: readonly Segment[];
}

const bundlesByList = new WeakMap<readonly Segment[], readonly Bundle[]>();

function bundled(all: readonly Segment[]): Bundle[] {
  const cells = groupBy(all, ([start]) => start.map((place) => Math.floor(place / CELL_SIDE)).join());
  return [...cells.values()].map((segments) => ({ box: boxAround(segments.flat()), segments }));
}

const overlap = (a: Box, b: Box) => a.left <= b.right && b.left <= a.right && a.top <= b.bottom && b.top <= a.bottom;

function mayEnter(segment: Segment, box: Box): boolean {
  const a = segment[0];
  const b = segment[1];
  if ((a[0] < box.left && b[0] < box.left) || (a[0] > box.right && b[0] > box.right)) return false;
  return !((a[1] < box.top && b[1] < box.top) || (a[1] > box.bottom && b[1] > box.bottom));
}

/** The segments that may pass through a box. A list is sorted into bundles once, so that distant walls cost little. */
export function segmentsNear(all: readonly Segment[], box: Box): Segment[] {
  const bundles = bundlesByList.get(all) ?? bundled(all);
  bundlesByList.set(all, bundles);
  const near: Segment[] = [];
  for (const bundle of bundles) {
    if (!overlap(bundle.box, box)) continue;
    for (const segment of bundle.segments) if (mayEnter(segment, box)) near.push(segment);
  }
  return near;
}
