import type { Point } from '../../../engine/index.ts';
import { featureAt } from '../../../map/features.ts';
import type { Board, Token } from '../../../map/index.ts';
import { handleOf, type Laid } from '../tools/aiming.ts';
import type { Drawing, Pen } from '../tools/use-drawing.ts';
import styles from './Guides.module.css';
import { pathOf } from './paths.ts';

export function RangeRing({ caster, squares }: { caster: Token; squares: number }) {
  const reach = squares + (Math.ceil(caster.size) - 1) / 2;
  return <circle className={styles.range} cx={caster.centre[0]} cy={caster.centre[1]} r={reach} />;
}

export function AimLine({ laid: { caster, area, line } }: { laid: Laid }) {
  if (!caster || !line) return null;
  return (
    <path
      className={styles.aimLine}
      data-allowed={line.inRange && !line.blocked}
      d={pathOf([[caster.centre, area.origin]])}
    />
  );
}

export function Handle({ laid: { area } }: { laid: Laid }) {
  const [x, y] = handleOf(area);
  return <circle className={styles.handle} cx={x} cy={y} r={area.outline.kind === 'circle' ? 0.12 : 0.2} />;
}

interface SketchProps {
  readonly board: Board;
  readonly pen: Pen;
  readonly drawing: Drawing;
  readonly pointer: Point | undefined;
}

/** The line that is being drawn, or what the eraser would take. */
export function Sketch({ board, pen, drawing, pointer }: SketchProps) {
  if (pen === 'erase') {
    const doomed = pointer && featureAt(board, pointer);
    return doomed && <path className={styles.sketch} data-pen={pen} d={pathOf([doomed.line])} />;
  }
  const line = pointer ? [...drawing.points, drawing.snap(pointer)] : drawing.points;
  if (line.length === 0) return null;
  return (
    <>
      <path className={styles.sketch} data-pen={pen} d={pathOf([line])} />
      <path className={styles.sketchPoints} d={pathOf(line.map((point) => [point, point]))} />
    </>
  );
}
