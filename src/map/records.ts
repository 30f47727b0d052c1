import * as z from 'zod';
import { nameSchema, recordKind, shown } from '../engine/index.ts';

export const LONGEST_SIDE = 10_000;
export const MOST_SEGMENTS = 50_000;
export const MOST_DOORS = 2_000;
const MOST_LEVELLED = 500;
export const LARGEST_FIGURE = 20;
export const HIGHEST_YARDS = 10_000;

const coordinate = z.number().min(-LONGEST_SIDE).max(LONGEST_SIDE);
const pointSchema = z.tuple([coordinate, coordinate], 'Expected a point such as [3, 4].').readonly();
const wholeCoordinate = z.int().min(-LONGEST_SIDE).max(LONGEST_SIDE);
const squareSchema = z.tuple([wholeCoordinate, wholeCoordinate], 'Expected a square such as [3, 4].').readonly();

export function segmentCount(lines: readonly (readonly unknown[])[]): number {
  return lines.reduce((sum, line) => sum + line.length - 1, 0);
}

const linesSchema = z
  .array(z.array(pointSchema).min(2, 'A line needs at least two points.'))
  .refine((lines) => segmentCount(lines) <= MOST_SEGMENTS, `A map holds at most ${MOST_SEGMENTS} stretches of these.`)
  .default([]);

const doorSchema = z.strictObject({
  name: nameSchema.optional(),
  ...shown({ from: pointSchema, to: pointSchema, open: z.boolean().default(false) }),
});

const level = z.number().min(-HIGHEST_YARDS).max(HIGHEST_YARDS);

const lowWallSchema = z.strictObject({
  points: z.array(pointSchema).min(2, 'A line needs at least two points.').max(MOST_LEVELLED),
  elevation: level.default(0).describe('Of its foot, in yards.'),
  height: z.number().positive().max(HIGHEST_YARDS).describe('In yards.'),
});

const floorSchema = z
  .strictObject({
    elevation: level.describe('In yards.'),
    from: pointSchema.optional().describe('One corner. With no corners, it spans the whole map.'),
    to: pointSchema.optional().describe('The opposite corner.'),
  })
  .refine(({ from, to }) => !from === !to, 'Give both corners of a floor, or neither.')
  .refine(({ from, to }) => !from || (from[0] !== to?.[0] && from[1] !== to?.[1]), 'Give opposite corners.');

export const pictureSchema = z.strictObject({
  hash: z
    .string()
    .regex(/^[\w-]{1,128}$/, 'Expected the hash of a stored picture.')
    .describe("The picture's hash in the campaign's store."),
  width: z.number().positive().max(LONGEST_SIDE).describe('How many squares it is stretched across.'),
  height: z.number().positive().max(LONGEST_SIDE).describe('How many squares it is stretched down.'),
  origin: pointSchema.default([0, 0]).describe('Where its top left corner lies, in squares.'),
});

export const sideSchema = z.int().min(1).max(LONGEST_SIDE);

export const boardFields = {
  width: sideSchema.default(30),
  height: sideSchema.default(20),
  squareYards: z.number().min(0.25).max(100).default(2),
  walls: linesSchema,
  doors: z.array(doorSchema).max(MOST_DOORS, `A map holds at most ${MOST_DOORS} doors.`).default([]),
  /** Outlines of trees and furniture, which stop nothing. */
  obstacles: linesSchema,
  /** Walls of a stated height. Those in `walls` have no top or foot. */
  lowWalls: z
    .array(lowWallSchema)
    .refine(
      (walls) => segmentCount(walls.map(({ points }) => points)) <= MOST_LEVELLED,
      `A map holds at most ${MOST_LEVELLED} stretches of these.`,
    )
    .optional(),
  floors: z.array(floorSchema).max(MOST_LEVELLED).optional(),
  picture: pictureSchema.optional(),
};

export const secretBoardFields = {
  /** Each lies in a wall, which stays whole until the door is found. */
  secretDoors: z
    .array(z.strictObject({ name: nameSchema, from: pointSchema, to: pointSchema }))
    .max(MOST_DOORS)
    .optional(),
};

const boardSchema = z.strictObject({ ...shown({ name: z.literal('board'), ...boardFields }), ...secretBoardFields });

export type Board = z.output<typeof boardSchema>;
export type Floor = z.output<typeof floorSchema>;
export type Door = z.output<typeof doorSchema>;

/** The campaign's one map, without its figures. */
export const BOARD = recordKind({ id: 'board', schema: boardSchema });

export const EMPTY_BOARD: Board = boardSchema.parse({ name: 'board' });

export const placementFields = {
  /** For a large figure, the top left square of its space. */
  at: squareSchema,
  /** Squares across. */
  size: z.number().min(0.25).max(LARGEST_FIGURE).default(1),
  /** In yards, as is the elevation. */
  height: z.number().min(0.1).max(HIGHEST_YARDS).default(2),
  elevation: z.number().min(-HIGHEST_YARDS).max(HIGHEST_YARDS).default(0),
};

const placementSchema = z.strictObject(shown({ name: nameSchema, ...placementFields }));

export type Placement = z.output<typeof placementSchema>;

/** Where one caster or figure stands. Each is a record of its own, so that a move does not copy the board. */
export const PLACEMENT = recordKind({ id: 'placement', schema: placementSchema, followsCreature: true });

export function doorName(door: Door, index: number): string {
  return door.name ?? `Door ${index + 1}`;
}

export function isOnBoard(
  [x, y]: readonly [number, number],
  { width, height }: Pick<Board, 'width' | 'height'>,
): boolean {
  return x >= 0 && y >= 0 && x < width && y < height;
}
