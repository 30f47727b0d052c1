import type { Point } from '../../../engine/index.ts';
import type { Outline } from '../../../map/cover.ts';

/** Lines as one SVG path: thousands of walls are then a single element. */
export function pathOf(lines: readonly (readonly Point[])[]): string {
  return lines.map((line) => `M${line.join('L')}`).join('');
}

export function outlinePath(outline: Outline): string {
  if (outline.kind === 'polygon') return `${pathOf([outline.corners])}Z`;
  const { centre, radius } = outline;
  const halfTurn = (across: number) => `a${radius},${radius} 0 0 1 ${across},0`;
  return `M${centre[0] - radius},${centre[1]}${halfTurn(2 * radius)}${halfTurn(-2 * radius)}Z`;
}
