import { Bench } from 'tinybench';
import type { Point, Template } from '../src/engine/index.ts';
import { solidOf, tokenOf } from '../src/map/battle-map.ts';
import { areaOf, type BattleMap, BOARD, PLACEMENT, spotAt } from '../src/map/index.ts';

const SIDE = 100;
const FRAME_MS = 16;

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

/** One move of a template: who is caught and blocked, and the polygon that is drawn. */
function mover(map: BattleMap): () => void {
  const moves = STOPS.flatMap((centre) =>
    TEMPLATES.map((template) => () => areaOf(map, template, { centre, from: spotAt(centre), toward: [49.5, 49.5] })),
  );
  let next = 0;
  return () => moves[next++ % moves.length]?.();
}

export async function measure(): Promise<
  { workload: string; peer: string; ratio: number; target: number; note?: string }[]
> {
  const bench = new Bench({ time: 1000, throws: true });
  await bench
    .add('usual', mover(mapWith(2_000)))
    .add('dense', mover(mapWith(20_000)))
    .run();
  const [usual, dense] = bench.tasks.map(({ result }) => (result.state === 'completed' ? result.latency : undefined));
  if (!usual || !dense) throw new Error('The map benchmark did not finish.');
  return [
    {
      workload: 'Move a template on a 100 × 100 map with 200 figures and 2,000 wall segments',
      peer: 'a 16 ms frame',
      ratio: FRAME_MS / usual.p99,
      target: 1,
      note: `Geometry only: ${usual.mean.toFixed(2)} ms a move, and ${usual.p99.toFixed(2)} ms at the 99th percentile, which the ratio uses.`,
    },
    {
      workload: 'The same with 20,000 wall segments',
      peer: 'ten times the smaller case',
      ratio: (10 * usual.mean) / dense.mean,
      target: 1,
      note: `${dense.mean.toFixed(2)} ms a move.`,
    },
  ];
}
