import { solidOf, tokenOf } from '../../src/map/battle-map.ts';
import { BOARD, PLACEMENT } from '../../src/map/index.ts';

export const SMALL = { id: 'small', label: 'Small', shape: 'circle', diameterYards: 6, heightYards: 3 };
export const LARGE = { id: 'large', label: 'Large', shape: 'circle', diameterYards: 10, heightYards: 4 };
export const CONE = {
  id: 'cone',
  label: 'Cone',
  shape: 'cone',
  lengthYards: 16,
  startWidthYards: 1,
  endWidthYards: 5,
  heightYards: 2,
};

/** A map with no campaign behind it. A figure is `[x, y]`, or a placement with a side. */
export function mapOf({ figures = {}, footprint = 'disc', ...terrain }) {
  const board = BOARD.schema.parse({ name: 'board', ...terrain });
  const tokens = Object.entries(figures).map(([name, given]) => {
    const { side = 'foe', ...standing } = Array.isArray(given) ? { at: given } : given;
    return tokenOf(PLACEMENT.schema.parse({ name, ...standing }), { side, hidden: false });
  });
  return { board, solid: solidOf(board), tokens, footprint };
}

/** A figure on every square within `reach` of 0,0, named after its square. */
export function crowd(reach) {
  const span = Array.from({ length: 2 * reach + 1 }, (_, index) => index - reach);
  return Object.fromEntries(span.flatMap((x) => span.map((y) => [`${x},${y}`, [x, y]])));
}

/** Points written as `0,0 3,4`. */
export const line = (text) => text.split(' ').map((point) => point.split(',').map(Number));

export function inPolygon([x, y], corners) {
  let inside = false;
  corners.forEach(([ax, ay], index) => {
    const [bx, by] = corners.at(index - 1);
    if (ay > y !== by > y && x < ax + ((y - ay) * (bx - ax)) / (by - ay)) inside = !inside;
  });
  return inside;
}
