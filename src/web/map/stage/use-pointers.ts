import { type PointerEvent, type RefObject, useEffect, useEffectEvent, useRef } from 'react';
import type { Point } from '../../../engine/index.ts';
import { between, distance, minus } from '../../../map/plane.ts';
import { panned, toMap, zoomed } from './camera.ts';
import type { Drag, Tool } from './tool.ts';
import type { CameraControl } from './use-camera.ts';

/** In pixels: how far a press may slip and still be a tap, and how far off its mark it may be. */
const SLIP = { mouse: 4, finger: 9 };
const REACH = { mouse: 10, finger: 18 };

interface Press {
  readonly start: Point;
  readonly by: 'mouse' | 'finger';
  readonly drag: Drag | undefined;
  /** False once it has moved, and for a press that only pans. */
  isTap: boolean;
}

function screenPoint(stage: Element, { clientX, clientY }: { clientX: number; clientY: number }): Point {
  const { x, y, width, height } = stage.getBoundingClientRect();
  return [clientX - x - width / 2, clientY - y - height / 2];
}

export function useWheelZoom(stage: RefObject<HTMLElement | null>, { change }: CameraControl): void {
  const zoom = useEffectEvent((element: HTMLElement, event: WheelEvent) => {
    event.preventDefault();
    const pixels = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? event.deltaY : event.deltaY * 30;
    // A pinch on a trackpad comes as a slow wheel with the control key.
    const factor = Math.exp(-Math.max(-120, Math.min(120, pixels * (event.ctrlKey ? 5 : 1))) / 500);
    change((camera) => zoomed(camera, factor, screenPoint(element, event)));
  });
  useEffect(() => {
    const element = stage.current;
    const listening = new AbortController();
    // React's own wheel listener is passive, and so could not keep the page from scrolling.
    element?.addEventListener('wheel', (event) => zoom(element, event), { passive: false, signal: listening.signal });
    return () => listening.abort();
  }, [stage]);
}

/** One pointer taps, drags what the tool grabs, or pans. Two pinch. */
export function usePointers(control: CameraControl, tool: Tool | undefined, pointAt: (point?: Point) => void) {
  const pointers = useRef(new Map<number, Point>()).current;
  const press = useRef<Press>(undefined);
  const { camera, change } = control;

  function abandon() {
    press.current?.drag?.cancel();
    press.current = undefined;
  }

  function onPointerDown(event: PointerEvent) {
    const start = screenPoint(event.currentTarget, event);
    event.currentTarget.setPointerCapture(event.pointerId);
    pointers.set(event.pointerId, start);
    if (pointers.size > 1) return abandon();
    const by = event.pointerType === 'mouse' ? 'mouse' : 'finger';
    const isTap = event.button === 0;
    const drag = isTap ? tool?.grab?.(toMap(camera, start), REACH[by] / camera.scale) : undefined;
    press.current = { start, by, drag, isTap };
    pointAt(toMap(camera, start));
  }

  function onPointerMove(event: PointerEvent) {
    const now = screenPoint(event.currentTarget, event);
    const before = pointers.get(event.pointerId);
    if (!before) return pointAt(toMap(camera, now));
    const held = press.current;
    if (held?.isTap && distance(held.start, now) < SLIP[held.by]) return;
    if (held) held.isTap = false;
    pointers.set(event.pointerId, now);
    pointAt(undefined);
    const [, other] = [...pointers].find(([id]) => id !== event.pointerId) ?? [];
    if (other) change((view) => pinched(view, before, now, other));
    else if (held?.drag) held.drag.move(toMap(camera, now));
    else change((view) => panned(view, minus(now, before)));
  }

  function onPointerUp(event: PointerEvent) {
    const held = press.current;
    pointers.delete(event.pointerId);
    if (!held) return;
    if (held.isTap) {
      abandon();
      tool?.tap(toMap(camera, held.start), REACH[held.by] / camera.scale);
    } else {
      press.current = undefined;
      held.drag?.drop(toMap(camera, screenPoint(event.currentTarget, event)));
    }
  }

  const handlers = {
    onPointerDown,
    onPointerMove,
    onPointerUp,
    onPointerCancel(event: PointerEvent) {
      pointers.delete(event.pointerId);
      abandon();
    },
    // A finger leaves as it lifts, and what it touched should stay described.
    onPointerLeave: (event: PointerEvent) => event.pointerType === 'mouse' && pointAt(undefined),
  };
  return { handlers, isPressed: () => pointers.size > 0 };
}

/** One finger has moved while the other stayed. */
function pinched(camera: CameraControl['camera'], before: Point, now: Point, other: Point) {
  const moved = panned(camera, minus(between(other, now, 0.5), between(other, before, 0.5)));
  return zoomed(moved, (distance(other, now) || 1) / (distance(other, before) || 1), between(other, now, 0.5));
}
