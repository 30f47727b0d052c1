import { expect, test } from 'vitest';
import { isUnseen } from '../../src/engine/index.ts';
import { play } from '../support/play.ts';

const points = [
  [3, -9],
  [3, 9],
];

test.each([
  ['a floor', { floors: [{ elevation: 4 }] }, 4, true],
  ['no floor', {}, 4, false],
  ['a wall above head height', { lowWalls: [{ points, height: 3 }] }, 0, true],
  ['a wall below it', { lowWalls: [{ points, height: 1 }] }, 0, false],
])('core.map: whether a foe is unseen with %s in between', async (_, terrain, elevation, unseen) => {
  const map = { ...terrain, figures: { Gerd: [0, 0], Orc: { at: [6, 0], elevation } } };
  const { world } = await play({ ruleset: 'wfrp2e', casters: [{ name: 'Gerd' }], map });
  expect(isUnseen(world.creature('Orc'), world)).toBe(unseen);
});
