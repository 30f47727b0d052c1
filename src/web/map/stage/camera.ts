import type { Point } from '../../../engine/index.ts';
import { type Box, minus, plus, scaled } from '../../../map/plane.ts';

/** What a stage shows: the map point in its middle, and how many pixels a square takes. */
export interface Camera {
  readonly centre: Point;
  readonly scale: number;
}

const SMALLEST_SCALE = 0.05;
const LARGEST_SCALE = 240;
const LARGEST_FITTED_SCALE = 110;

/** Screen points are in pixels from the middle of the stage. */
export const toMap = ({ centre, scale }: Camera, screen: Point): Point => plus(centre, scaled(screen, 1 / scale));
export const toScreen = ({ centre, scale }: Camera, point: Point): Point => scaled(minus(point, centre), scale);

export function fitted({ left, top, right, bottom }: Box, [width, height]: Point): Camera {
  const scale = Math.min(width / (right - left), height / (bottom - top), LARGEST_FITTED_SCALE);
  return { centre: [(left + right) / 2, (top + bottom) / 2], scale: Math.max(scale, SMALLEST_SCALE) };
}

/** A finger can still pick out a square of this many pixels. */
const EASY_SCALE = 30;

/** The whole map if its squares are then easy to make out, and otherwise the part that matters. */
export function opening(whole: Box, part: Box, size: Point): Camera {
  const [far, near] = [fitted(whole, size), fitted(part, size)];
  return far.scale >= Math.min(near.scale, 0.75 * EASY_SCALE)
    ? far
    : { ...near, scale: Math.min(near.scale, EASY_SCALE) };
}

export function panned(camera: Camera, pixels: Point): Camera {
  return { ...camera, centre: toMap(camera, scaled(pixels, -1)) };
}

/** Whatever is under the screen point stays there. */
export function zoomed(camera: Camera, factor: number, screen: Point = [0, 0]): Camera {
  const scale = Math.min(LARGEST_SCALE, Math.max(SMALLEST_SCALE, camera.scale * factor));
  return { scale, centre: minus(toMap(camera, screen), scaled(screen, 1 / scale)) };
}

/** Pans just enough to bring a map point into view. */
export function showing(camera: Camera, point: Point, size: Point): Camera {
  const screen = toScreen(camera, point);
  const excess = (axis: 0 | 1) => {
    const room = Math.max(0, (size[axis] - camera.scale) / 2);
    return screen[axis] - Math.min(room, Math.max(-room, screen[axis]));
  };
  return excess(0) === 0 && excess(1) === 0 ? camera : panned(camera, [-excess(0), -excess(1)]);
}

export function viewBoxOf(camera: Camera, size: Point): string {
  return [...toMap(camera, scaled(size, -0.5)), ...scaled(size, 1 / camera.scale)].join(' ');
}
