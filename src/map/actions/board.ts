import { defineAction, field, hasName, people, person, phrase, type World } from '../../engine/index.ts';
import { boardOf } from '../battle-map.ts';
import { BOARD, isOnBoard, LONGEST_SIDE, PLACEMENT, pictureSchema } from '../records.ts';
import { MAP_SECTION } from '../scene-section.ts';
import { changedBoard, putBoard } from './terrain.ts';

const asItIs = (key: 'width' | 'height' | 'squareYards') => (_: never, world: World) => boardOf(world)[key];
const inSquares = { min: 1, max: LONGEST_SIDE, unit: 'squares' };

const resize = defineAction({
  id: 'resize-map',
  title: "Set the map's size",
  summary: 'Changes how many squares it has, and how long a square is. Nothing on it moves.',
  group: 'map',
  fields: {
    width: field.number('Width', { ...inSquares, default: asItIs('width') }),
    height: field.number('Height', { ...inSquares, default: asItIs('height') }),
    squareYards: field.number('One square', {
      default: asItIs('squareYards'),
      min: 0.25,
      max: 100,
      unit: 'yards',
      decimals: true,
    }),
  },
  plan(size, desk) {
    const beyond = desk.all(PLACEMENT).filter(({ at }) => !isOnBoard(at, size));
    if (beyond.length > 0) {
      const text = phrase`Those beyond the new edge leave the map: ${people(beyond)}.`;
      desk.note('core.map', text, { audience: 'gm', tone: 'warning' });
    }
    const text = `The map is ${size.width} by ${size.height} squares of ${size.squareYards} yards.`;
    return { changed: changedBoard(desk, size, text), beyond };
  },
  resolve({ changed, beyond }, table) {
    for (const { name } of beyond) table.remove(PLACEMENT, name);
    return putBoard(changed, table);
  },
  headline: ({ width, height }) => `The map is now ${width} × ${height}`,
});

const setPicture = defineAction({
  id: 'set-map-picture',
  title: "Set the map's picture",
  summary: 'Lays a stored picture under the grid. With none given, it takes the picture away.',
  group: 'map',
  fields: { picture: field.optional(field.data('Picture', pictureSchema)) },
  plan: ({ picture }, desk) => changedBoard(desk, { picture }, `The map has ${picture ? 'a new' : 'no'} picture.`),
  resolve: putBoard,
  headline: () => "The map's picture changes",
});

const load = defineAction({
  id: 'load-map',
  title: 'Load a map',
  summary: "Replaces the map with one written as in a scene's map section. Other figures stay put, if they fit on it.",
  group: 'map',
  fields: { map: field.data('Map', MAP_SECTION.schema) },
  plan: ({ map }) => map,
  resolve(map, table) {
    MAP_SECTION.load(map, table);
    const { width, height } = boardOf(table);
    table.say('core.map', `The map is ${width} by ${height} squares.`);
    const named = Object.keys(map.figures);
    for (const { name, at } of table.all(PLACEMENT)) {
      if (hasName(named, name) || isOnBoard(at, { width, height })) continue;
      table.remove(PLACEMENT, name);
      table.say('core.map', phrase`${person(name)} stood beyond its edge, and leaves the map.`);
    }
    return {};
  },
  headline: () => 'A new map',
});

const CLEARED = { everything: 'The map is empty.', figures: 'Every figure leaves the map.' };

const clear = defineAction({
  id: 'clear-map',
  title: 'Clear the map',
  summary: 'Takes everything off it, or only the figures. They stay in the campaign, and undo brings it all back.',
  group: 'map',
  fields: { what: field.choice('Clear', ['everything', 'figures'], { default: 'everything' }) },
  plan: ({ what }) => what,
  resolve(what, table) {
    for (const { name } of table.all(PLACEMENT)) table.remove(PLACEMENT, name);
    if (what === 'everything' && table.find(BOARD, 'board')) table.remove(BOARD, 'board');
    table.say('core.map', CLEARED[what]);
    return {};
  },
  headline: () => 'The map is cleared',
});

export const boardActions = [resize, setPicture, load, clear];
