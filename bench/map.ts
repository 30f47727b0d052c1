import type { Point, Template } from '../src/engine/index.ts';
import { solidOf, tokenOf } from '../src/map/battle-map.ts';
import { areaOf, type BattleMap, BOARD, PLACEMENT, spotAt } from '../src/map/index.ts';
import { median, type Row } from './row.ts';

const SIDE = 100;
const FRAME_MS = 16;
const ROUNDS = 9;

const TEMPLATES: Template[] = [
  { id: 'large', label: 'Large', shape: 'circle', diameterYards: 10, heightYards: 4 },
  { id: 'cone', label: 'Cone', shape: 'cone', lengthYards: 16, startWidthYards: 1, endWidthYards: 5, heightYards: 2 },
];

/** Points that spread evenly over the board, the same in every run. */
function scattered(count: number, offset: number): Point[] {
  return Array.from({ length: count }, (_, index) => [
    (((index + offset) * 0.754877666) % 1) * SIDE,
    (((index + offset) * 0.569840291) % 1) * SIDE,
  ]);
}

const squareOf = ([x, y]: Point): Point => [Math.floor(x), Math.floor(y)];

function mapWith(segments: number): BattleMap {
  const walls = scattered(segments, 0).map(([x, y], index) => [
    [x, y],
    [x + 2 * Math.cos(index), y + 2 * Math.sin(index)],
  ]);
  const board = BOARD.schema.parse({ name: 'board', width: SIDE, height: SIDE, walls });
  const tokens = scattered(200, 0.3).map((point, index) =>
    tokenOf(PLACEMENT.schema.parse({ name: `Figure ${index}`, at: squareOf(point) }), { side: 'foe', hidden: false }),
  );
  return { board, solid: solidOf(board), tokens, footprint: 'disc' };
}

const STOPS = scattered(100, 0.7).map(squareOf);

/** The time of each move of a template: finding who is caught and blocked, and the polygon that is drawn. */
function timeMoves(map: BattleMap): number[] {
  return STOPS.flatMap((centre) =>
    TEMPLATES.map((template) => {
      const start = performance.now();
      areaOf(map, template, { centre, from: spotAt(centre), toward: [49.5, 49.5] });
      return performance.now() - start;
    }),
  );
}

const mean = (times: readonly number[]) => times.reduce((sum, time) => sum + time, 0) / times.length;

export function measure(): Row[] {
  const [usualMap, denseMap] = [mapWith(2_000), mapWith(20_000)];
  // The maps take turns, so that a busy moment slows both. The first round only warms up.
  const turns = () => ({ usual: timeMoves(usualMap), dense: timeMoves(denseMap) });
  const rounds = Array.from({ length: 1 + ROUNDS }, turns).slice(1);
  const times = rounds.flatMap(({ usual }) => usual).sort((a, b) => a - b);
  const slow = times[Math.floor(0.99 * times.length)] ?? Infinity;
  return [
    {
      workload: 'Move a template on a 100 × 100 map with 200 figures and 2,000 wall segments',
      peer: 'a 16 ms frame',
      ratio: FRAME_MS / slow,
      target: 1,
      note: `Geometry only: ${mean(times).toFixed(2)} ms a move, and ${slow.toFixed(2)} ms at the 99th percentile, which the ratio uses.`,
    },
    {
      workload: 'The same with 20,000 wall segments',
      peer: 'ten times the smaller case',
      ratio: median(rounds.map(({ usual, dense }) => (10 * mean(usual)) / mean(dense))),
      target: 1,
      note: `${mean(rounds.flatMap(({ dense }) => dense)).toFixed(2)} ms a move.`,
    },
  ];
}
