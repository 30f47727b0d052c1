import { type ReactNode, useRef, useState } from 'react';
import type { Point } from '../../../engine/index.ts';
import type { Board, Token } from '../../../map/index.ts';
import { boxAround } from '../../../map/plane.ts';
import { usePicture } from '../../api/index.ts';
import common from '../../styles/common.module.css';
import { repeatsIn } from '../../ui/index.ts';
import { Ground } from '../layers/Ground.tsx';
import { toScreen, viewBoxOf, zoomed } from './camera.ts';
import styles from './Stage.module.css';
import type { Tool } from './tool.ts';
import { type CameraControl, useCamera, useFollowing } from './use-camera.ts';
import { useCursor, ZOOM_STEP } from './use-cursor.ts';
import { usePointers, useWheelZoom } from './use-pointers.ts';

/** Something to say about one place on the map. */
export interface Callout {
  readonly at: Point;
  readonly title: string;
  readonly lines: readonly string[];
}

interface StageProps {
  readonly board: Board;
  /** Where the figures stand. A map that is too large to make out opens on them. */
  readonly tokens: readonly Token[];
  /** Left out for a map that can only be looked at. */
  readonly tool?: Tool;
  /** Where the keyboard's cursor starts. */
  readonly start?: Point | undefined;
  /** The camera follows it, and callouts keep off it. */
  readonly keepInView?: Point | undefined;
  /** The id of the text that says how to work it. */
  readonly helpId?: string;
  calloutAt(point: Point): Callout | undefined;
  /** What lies on the ground. */
  readonly children: ReactNode;
  /** What follows the mouse or the keyboard's cursor. */
  readonly over?: ((pointer: Point | undefined) => ReactNode) | undefined;
}

const MARGIN = 0.4;
const FIGURE_MARGIN = 2;
const CALLOUT_HEIGHT = 140;
/** In pixels a square. Below these, names and then the grid would be only clutter. */
const [CLOSE, FAR] = [56, 7];

/** A window on the map that pans and zooms. The ground is a drawing apart, so that a moving template never repaints it. */
export function Stage({ board, tokens, ...props }: StageProps) {
  const pictureUrl = usePicture(board.picture?.hash);
  const { tool, start, keepInView, helpId, calloutAt, children, over } = props;
  const surface = useRef<HTMLDivElement>(null);
  const bounds = { left: -MARGIN, top: -MARGIN, right: board.width + MARGIN, bottom: board.height + MARGIN };
  const figures =
    tokens.length > 0
      ? boxAround(
          tokens.map(({ centre }) => centre),
          FIGURE_MARGIN,
        )
      : bounds;
  const control = useCamera(surface, bounds, figures);
  const [hovered, setHovered] = useState<Point>();
  const { cursor, leave, onKeyDown } = useCursor(control, tool, start);
  const { handlers, isPressed } = usePointers(control, tool, setHovered);
  useWheelZoom(surface, control);
  useFollowing(control, cursor ?? keepInView, isPressed);

  const { camera, size } = control;
  const viewBox = viewBoxOf(camera, size);
  const pointer = cursor ?? hovered;
  const callout = pointer && calloutAt(pointer);
  return (
    <div className={styles.stage} data-zoom={camera.scale >= CLOSE ? 'close' : camera.scale < FAR ? 'far' : 'middle'}>
      <div
        ref={surface}
        className={styles.surface}
        role="application"
        aria-label="Battle map"
        aria-describedby={helpId}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: an application takes the focus to get its keys.
        tabIndex={0}
        data-stops={tool?.stops}
        onKeyDown={onKeyDown}
        onBlur={leave}
        onPointerDownCapture={leave}
        {...(tool?.takesDoubleTaps && repeatsIn('map'))}
        {...handlers}
      >
        <svg data-part="map-ground" viewBox={viewBox} aria-hidden="true">
          <Ground board={board} pictureUrl={pictureUrl} />
        </svg>
        <svg
          className={styles.pieces}
          data-part="map-pieces"
          data-pictured={board.picture && true}
          viewBox={viewBox}
          aria-hidden="true"
        >
          {children}
          {over?.(pointer)}
          {cursor && <Cursor at={cursor} reach={tool?.stops === 'squares' ? 0.5 : 0.15} />}
        </svg>
      </div>
      {callout && <CalloutBox callout={callout} control={control} keepInView={keepInView} />}
      <ZoomButtons {...control} />
      <p className={common.visuallyHidden} aria-live="polite">
        {cursor && spoken(cursor, tool, callout)}
      </p>
    </div>
  );
}

function spoken(cursor: Point, tool: Tool | undefined, callout: Callout | undefined): string {
  const place = tool?.stops === 'squares' ? `Square ${cursor.map(Math.floor).join(', ')}` : `At ${cursor.join(', ')}`;
  return [place, ...(callout ? [callout.title, ...callout.lines] : [])].join('. ');
}

function Cursor({ at: [x, y], reach }: { at: Point; reach: number }) {
  return <rect className={styles.cursor} x={x - reach} y={y - reach} width={2 * reach} height={2 * reach} rx={0.08} />;
}

interface CalloutBoxProps {
  readonly callout: Callout;
  readonly control: CameraControl;
  readonly keepInView: Point | undefined;
}

function CalloutBox({ callout, control: { camera, size }, keepInView }: CalloutBoxProps) {
  const [x, y] = toScreen(camera, callout.at);
  // It slides from left-aligned to right-aligned across the stage, and so never leaves it.
  const across = Math.min(1, Math.max(0, x / size[0] + 0.5));
  const gap = camera.scale * 0.65;
  const [roomAbove, roomBelow] = [size[1] / 2 + y - gap, size[1] / 2 - y - gap];
  const below =
    roomAbove < CALLOUT_HEIGHT
      ? roomBelow > roomAbove
      : keepInView && callout.at[1] > keepInView[1] && roomBelow > CALLOUT_HEIGHT;
  const place = {
    left: across * size[0],
    top: y + size[1] / 2 + (below ? gap : -gap),
    transform: `translate(${-100 * across}%, ${below ? 0 : -100}%)`,
  };
  return (
    <div className={styles.callout} role="tooltip" style={place}>
      <strong>{callout.title}</strong>
      {callout.lines.map((line) => (
        <span key={line}>{line}</span>
      ))}
    </div>
  );
}

function ZoomButtons({ change, fit }: CameraControl) {
  const buttons = [
    { label: 'Zoom in', icon: 'M8 3v10M3 8h10', press: () => change((view) => zoomed(view, ZOOM_STEP)) },
    { label: 'Zoom out', icon: 'M3 8h10', press: () => change((view) => zoomed(view, 1 / ZOOM_STEP)) },
    { label: 'Show the whole map', icon: 'M3 6V3h3M10 3h3v3M13 10v3h-3M6 13H3v-3', press: fit },
  ];
  return (
    <div className={styles.zoom} {...repeatsIn('zoom')}>
      {buttons.map(({ label, icon, press }) => (
        <button key={label} type="button" aria-label={label} title={label} onClick={press}>
          <svg viewBox="0 0 16 16" aria-hidden="true">
            <path d={icon} />
          </svg>
        </button>
      ))}
    </div>
  );
}
