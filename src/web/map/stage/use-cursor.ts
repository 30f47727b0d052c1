import { type KeyboardEvent, useRef, useState } from 'react';
import type { Point } from '../../../engine/index.ts';
import { plus, scaled } from '../../../map/plane.ts';
import { panned, zoomed } from './camera.ts';
import { ARROWS, type Drag, snapped, type Tool } from './tool.ts';
import type { CameraControl } from './use-camera.ts';

export const ZOOM_STEP = 1.4;
const PAN_PIXELS = 60;
const LONG_STRIDE = 5;
const CURSOR_REACH = 0.2;

function moveCamera(key: string, { change, fit }: CameraControl): boolean {
  const arrow = ARROWS[key];
  if (arrow) change((camera) => panned(camera, scaled(arrow, -PAN_PIXELS)));
  else if (key === '+' || key === '=') change((camera) => zoomed(camera, ZOOM_STEP));
  else if (key === '-') change((camera) => zoomed(camera, 1 / ZOOM_STEP));
  else if (key === '0') fit();
  else return false;
  return true;
}

/** The arrows move a cursor, Enter taps there, and Space picks up and puts down. With no tool, the arrows pan. */
export function useCursor(control: CameraControl, tool: Tool | undefined, start: Point | undefined) {
  const [moved, setMoved] = useState<Point>();
  const [shown, setShown] = useState(false);
  const carried = useRef<Drag>(undefined);
  const cursor = snapped(moved ?? start ?? control.camera.centre, tool?.stops ?? 'squares');

  function letGo(how: (drag: Drag) => void): boolean {
    const drag = carried.current;
    carried.current = undefined;
    if (drag) how(drag);
    return drag !== undefined;
  }

  function step(arrow: Point, squares: number) {
    const next = plus(cursor, scaled(arrow, squares));
    setMoved(next);
    carried.current?.move(next);
  }

  function work(using: Tool, { key, shiftKey }: KeyboardEvent): boolean {
    if (key === 'Escape' && letGo((drag) => drag.cancel())) return true;
    if ((key === 'Enter' || key === ' ') && letGo((drag) => drag.drop(cursor))) return true;
    if (!carried.current && using.press?.(key, shiftKey, cursor)) {
      setShown((was) => was && !ARROWS[key]);
      return true;
    }
    const arrow = ARROWS[key];
    if (arrow) step(arrow, shiftKey ? LONG_STRIDE : using.stops === 'halves' ? 0.5 : 1);
    else if (key === 'Enter') using.tap(cursor, CURSOR_REACH);
    else if (key === ' ') {
      carried.current = using.grab?.(cursor, CURSOR_REACH);
      carried.current?.move(cursor);
    } else return false;
    setShown(true);
    return true;
  }

  function leave() {
    letGo((drag) => drag.cancel());
    setShown(false);
  }

  function onKeyDown(event: KeyboardEvent) {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (!(tool && work(tool, event)) && !moveCamera(event.key, control)) return;
    event.preventDefault();
    event.stopPropagation();
  }

  return { cursor: shown ? cursor : undefined, leave, onKeyDown };
}
