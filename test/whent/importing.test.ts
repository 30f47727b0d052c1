import { expect, test } from 'vitest';
import { preview } from '../formats/support.ts';

test('a list that names no art asks for one, among the arts, the paths and unfocused', async () => {
  const { questions } = await preview('whent', 'list.csv', 'Name,Level\nHum,4\n');
  expect(questions).toMatchObject([{ id: 'art', choices: expect.arrayContaining(['alchemy', 'prime', 'unfocused']) }]);
});

test('a list that names the art asks nothing, and warns of a duration that the clock cannot track', async () => {
  const list = 'Name,Art,Level,Duration\nHum,Alchemy,4,varies\nDrone,Alchemy,4,1 min/lvl\n';
  const { questions, warnings } = await preview('whent', 'list.csv', list);
  expect([questions, JSON.stringify(warnings).match(/cannot track/g)]).toEqual([[], ['cannot track']]);
});
