import { expect, test } from 'vitest';
import { preview } from '../formats/support.ts';
import { play } from '../support/play.ts';

test('a list that names no art asks for one, among the arts, the paths and unfocused', async () => {
  const { questions } = await preview('whent', 'list.csv', 'Name,Level\nHum,4\n');
  expect(questions).toMatchObject([{ id: 'art', choices: expect.arrayContaining(['alchemy', 'prime', 'unfocused']) }]);
});

test('a list that names the art asks nothing, and warns of a duration that the clock cannot track', async () => {
  const list = 'Name,Art,Level,Duration\nHum,Alchemy,4,varies\nDrone,Alchemy,4,1 min/lvl\n';
  const { questions, warnings } = await preview('whent', 'list.csv', list);
  expect([questions, JSON.stringify(warnings).match(/cannot track/g)]).toEqual([[], ['cannot track']]);
});

test('a duration of 1 rnd/10 fail lasts by how much the resistance roll fails', async () => {
  const game = await play({
    ruleset: 'whent',
    spells: [{ name: 'Daze', art: 'sorcery', level: 1, type: 'F', duration: '1 rnd/10 fail' }],
    figures: [{ name: 'Ada', items: [{ name: 'Rod', spell: 'Daze', level: 1, source: 'mundane' }] }, { name: 'Rat' }],
  });
  // Level 1 against level 1 needs 50, so a 27 fails by 23: two rounds of ten seconds.
  game.do('use-item', { caster: 'Ada', item: 'Rod', targets: ['Rat'], rolled: [50, 27] });
  expect(game.world.creature('Rat').effects).toMatchObject([{ name: 'Daze', endsAt: game.world.now + 20 }]);
});
