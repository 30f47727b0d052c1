import { type RefObject, useEffect, useEffectEvent, useLayoutEffect, useState } from 'react';
import type { Point } from '../../../engine/index.ts';
import type { Box } from '../../../map/plane.ts';
import { type Camera, fitted, opening, showing } from './camera.ts';

export interface CameraControl {
  readonly camera: Camera;
  /** The stage, in pixels. */
  readonly size: Point;
  change(how: (camera: Camera) => Camera): void;
  fit(): void;
}

/** Where a map was first looked at, and where the camera has been put since. */
interface Shot {
  readonly frame: string;
  readonly focus: Box;
  readonly chosen?: Camera | 'whole';
}

function useSize(stage: RefObject<HTMLElement | null>): Point {
  const [size, setSize] = useState<Point>([1, 1]);
  useLayoutEffect(() => {
    const element = stage.current;
    if (!element) return;
    const measure = () => setSize([element.clientWidth || 1, element.clientHeight || 1]);
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    measure();
    return () => observer.disconnect();
  }, [stage]);
  return size;
}

/** Fits the map to the stage until someone pans or zooms, and again once the bounds are another map's. */
export function useCamera(stage: RefObject<HTMLElement | null>, bounds: Box, focus: Box): CameraControl {
  const size = useSize(stage);
  const frame = Object.values(bounds).join();
  const [shot, setShot] = useState<Shot>({ frame, focus });
  if (shot.frame !== frame) setShot({ frame, focus });
  const cameraOf = ({ chosen, focus: first }: Shot) =>
    chosen === 'whole' ? fitted(bounds, size) : (chosen ?? opening(bounds, first, size));
  return {
    camera: cameraOf(shot),
    size,
    change: (how) => setShot((before) => ({ ...before, chosen: how(cameraOf(before)) })),
    fit: () => setShot({ ...shot, chosen: 'whole' }),
  };
}

/** Pans to a point that has moved out of view, unless a mouse or a finger is what moved it. */
export function useFollowing(
  { camera, size, change }: CameraControl,
  point: Point | undefined,
  isPressed: () => boolean,
): void {
  const follow = useEffectEvent((to: Point) => {
    if (!isPressed() && showing(camera, to, size) !== camera) change((now) => showing(now, to, size));
  });
  const [x, y] = point ?? [];
  useEffect(() => {
    if (x !== undefined && y !== undefined) follow([x, y]);
  }, [x, y]);
}
