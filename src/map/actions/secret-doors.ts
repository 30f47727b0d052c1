// A secret door is kept apart from the walls and leaves them whole, so the players' map holds no trace of it.
import { defineAction, field, phrase, privately, sameName, type World } from '../../engine/index.ts';
import { boardOf } from '../battle-map.ts';
import { without } from '../features.ts';
import { distance, segmentsOf, TIE } from '../plane.ts';
import { BOARD, type Board, type Door } from '../records.ts';
import { changedBoard, checkLength, doorNames, putBoard, withDoor } from './terrain.ts';

const secretNames = (world: World) => (boardOf(world).secretDoors ?? []).map(({ name }) => name);

function liesInAWall({ walls }: Board, { from, to }: Pick<Door, 'from' | 'to'>): boolean {
  const lengthOf = (lines: Board['walls']) =>
    lines.flatMap(segmentsOf).reduce((sum, segment) => sum + distance(...segment), 0);
  return lengthOf(walls) - lengthOf(walls.flatMap((wall) => without(wall, [from, to]))) >= distance(from, to) - TIE;
}

function freeName(world: World): string {
  const taken = [...secretNames(world), ...doorNames(world)];
  let number = 1;
  while (taken.some((name) => sameName(name, `Secret door ${number}`))) number++;
  return `Secret door ${number}`;
}

const add = defineAction({
  id: 'add-secret-door',
  title: 'Add a secret door',
  summary: 'It is a wall to players and to spells until it is found.',
  group: 'map',
  fields: {
    from: field.point('From'),
    to: field.point('To'),
    name: field.name('Name', { default: (_: never, world) => freeName(world) }),
  },
  plan(door, desk) {
    checkLength([door.from, door.to], 'to');
    if ([...secretNames(desk), ...doorNames(desk)].some((taken) => sameName(taken, door.name))) {
      desk.forbid('core.map', `There is already a door called "${door.name}".`, 'Choose another name.');
    }
    const board = boardOf(desk);
    const walls = liesInAWall(board, door) ? board.walls : [...board.walls, [door.from, door.to]];
    return changedBoard(
      desk,
      { walls, secretDoors: [...(board.secretDoors ?? []), door] },
      phrase`${privately(door.name)} is hidden in the wall.`,
    );
  },
  resolve({ board, text }, table) {
    table.put(BOARD, board);
    table.say('core.map', text, { audience: 'gm' });
    return {};
  },
  headline: ({ name }) => phrase`${privately(`New secret door: ${name}`)}`,
});

const find = defineAction({
  id: 'find-door',
  title: 'Reveal a secret door',
  summary: 'Makes it an ordinary closed door, which the players see.',
  group: 'map',
  offered: (world) => secretNames(world).length > 0,
  fields: {
    door: field.choice('Secret door', (_: never, world: World) =>
      secretNames(world).map((name) => ({ value: name, label: name })),
    ),
  },
  plan({ door: name }, desk) {
    const board = boardOf(desk);
    const { secretDoors = [] } = board;
    const [door = desk.forbid('core.map', 'There is no such secret door.')] = secretDoors.filter(
      (each) => each.name === name,
    );
    const changes = {
      ...withDoor(board, { ...door, open: false }),
      secretDoors: secretDoors.filter((each) => each !== door),
    };
    return changedBoard(desk, changes, phrase`${privately(name, 'A secret door')} is found.`);
  },
  resolve: putBoard,
  headline: () => 'A secret door is found',
});

export const secretDoorActions = [add, find];
