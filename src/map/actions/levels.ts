import { defineAction, field } from '../../engine/index.ts';
import { boardOf } from '../battle-map.ts';
import { HIGHEST_YARDS } from '../records.ts';
import { changedBoard, checkLength, putBoard } from './terrain.ts';

const inYards = { min: -HIGHEST_YARDS, max: HIGHEST_YARDS, unit: 'yards', decimals: true };

const addLowWall = defineAction({
  id: 'add-low-wall',
  title: 'Draw a wall of some height',
  summary: 'A wall that stops only what would pass between its foot and its top.',
  group: 'map',
  fields: {
    points: field.list('Through', field.point('Point'), { min: 2, help: 'Whole numbers are grid corners.' }),
    height: field.number('Height', { ...inYards, min: 0.1, default: 3 }),
    elevation: field.number('Elevation', { ...inYards, default: 0, help: 'Of its foot.' }),
  },
  plan(wall, desk) {
    checkLength(wall.points, 'points');
    const text = `A new wall stands from ${wall.elevation} to ${wall.elevation + wall.height} yards up.`;
    return changedBoard(desk, { lowWalls: [...(boardOf(desk).lowWalls ?? []), wall] }, text);
  },
  resolve: putBoard,
  headline: () => 'New wall',
});

const addFloor = defineAction({
  id: 'add-floor',
  title: 'Lay a floor',
  summary: 'Parts those who stand on it from those below. With no corners, it spans the whole map.',
  group: 'map',
  fields: {
    elevation: field.number('Elevation', inYards),
    from: field.optional(field.point('One corner', { help: 'Whole numbers are grid corners.' })),
    to: field.optional(field.point('The opposite corner')),
  },
  plan: (floor, desk) =>
    changedBoard(
      desk,
      { floors: [...(boardOf(desk).floors ?? []), floor] },
      `A floor lies ${floor.elevation} yards up.`,
    ),
  resolve: putBoard,
  headline: () => 'New floor',
});

export const levelActions = [addLowWall, addFloor];
