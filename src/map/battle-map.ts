import { type Creature, type Footprint, type Point, sameName, type World } from '../engine/index.ts';
import type { Base } from './cover.ts';
import { lengthOf, plus, type Segment, segmentsOf } from './plane.ts';
import { BOARD, type Board, EMPTY_BOARD, PLACEMENT, type Placement } from './records.ts';

/** A caster or figure on the map. */
export interface Token extends Placement, Base, Pick<Creature, 'side' | 'hidden'> {
  readonly down?: boolean | undefined;
}

/** All that the geometry needs of a campaign. */
export interface BattleMap {
  readonly board: Board;
  /** Walls and closed doors. */
  readonly solid: readonly Segment[];
  readonly tokens: readonly Token[];
  readonly footprint: Footprint;
}

export function boardOf(world: World): Board {
  return world.find(BOARD, 'board') ?? EMPTY_BOARD;
}

const solidByBoard = new WeakMap<Board, Segment[]>();

export function solidOf(board: Board): readonly Segment[] {
  const solid = solidByBoard.get(board) ?? [
    ...board.walls.flatMap(segmentsOf),
    ...board.doors.filter((door) => !door.open).map(({ from, to }): Segment => [from, to]),
  ];
  solidByBoard.set(board, solid);
  return solid;
}

export function tokenOf(placement: Placement, { side, hidden }: Pick<Creature, 'side' | 'hidden'>): Token {
  const half = Math.ceil(placement.size) / 2;
  return { ...placement, side, hidden, centre: plus(placement.at, [half, half]), radius: placement.size / 2 };
}

/** The campaign's map as it stands. With no map, it is an empty one. */
export function readMap(world: World): BattleMap {
  const board = boardOf(world);
  return {
    board,
    solid: solidOf(board),
    tokens: world
      .all(PLACEMENT)
      .filter(({ name }) => world.kindOfCreature(name))
      .map((placement) => {
        const creature = world.creature(placement.name);
        const token = tokenOf(placement, creature);
        return world.ruleSet.isDown?.(creature) ? { ...token, down: true } : token;
      }),
    // Read late, so that a report names the house rule only when a template was laid.
    get footprint() {
      return world.ruleSet.map?.footprint?.(world) ?? 'disc';
    },
  };
}

export function tokenNamed({ tokens }: BattleMap, name: string): Token | undefined {
  return tokens.find((token) => sameName(token.name, name));
}

/** A figure, or a bare square at some elevation. */
export interface Spot {
  readonly centre: Point;
  readonly size: number;
  readonly elevation: number;
}

/** From centre to centre. A large figure counts from the nearest of its squares. */
export function yardsBetween({ board }: BattleMap, a: Spot, b: Spot): number {
  const bulk = (Math.ceil(a.size) + Math.ceil(b.size)) / 2 - 1;
  const gap = (axis: 0 | 1) => Math.max(0, Math.abs(a.centre[axis] - b.centre[axis]) - bulk);
  const yards = lengthOf([lengthOf([gap(0), gap(1)]) * board.squareYards, a.elevation - b.elevation]);
  // Rounded, so that a plain comparison with a range is exact on ties.
  return Math.round(yards * 1e9) / 1e9;
}
