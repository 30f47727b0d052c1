import { type RefObject, useLayoutEffect, useState } from 'react';
import type { Point } from '../../../engine/index.ts';
import type { Box } from '../../../map/plane.ts';
import { type Camera, fitted } from './camera.ts';

export interface CameraControl {
  readonly camera: Camera;
  /** The stage, in pixels. */
  readonly size: Point;
  change(how: (camera: Camera) => Camera): void;
  fit(): void;
}

/** Keeps the whole of `bounds` in view until someone pans or zooms, and again once the bounds are another map's. */
export function useCamera(stage: RefObject<HTMLElement | null>, bounds: Box): CameraControl {
  const [size, setSize] = useState<Point>([1, 1]);
  const [chosen, setChosen] = useState<{ camera: Camera; frame: string }>();
  useLayoutEffect(() => {
    const element = stage.current;
    if (!element) return;
    const measure = () => setSize([element.clientWidth || 1, element.clientHeight || 1]);
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    measure();
    return () => observer.disconnect();
  }, [stage]);

  const frame = Object.values(bounds).join();
  const cameraOf = (choice: typeof chosen) => (choice?.frame === frame ? choice.camera : fitted(bounds, size));
  return {
    camera: cameraOf(chosen),
    size,
    change: (how) => setChosen((before) => ({ frame, camera: how(cameraOf(before)) })),
    fit: () => setChosen(undefined),
  };
}
