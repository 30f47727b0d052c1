import { expect, test } from 'vitest';
import { whoseTurn } from '../../src/engine/time/turns.ts';
import { gameWith } from '../effects/support.ts';

function nextTurns(game, count) {
  return Array.from({ length: count }, () => {
    game.do('next-turn');
    return `${game.world.round} ${whoseTurn(game.world)}`;
  });
}

test('a stun costs one turn, though whoever laid it has been removed', () => {
  const game = gameWith({});
  game.do('start-fight', { order: ['Ada', 'Orc', 'Bo'] });
  game.do('next-turn');
  game.do('add-effect', { name: 'Stunned', targets: ['Ada', 'Bo'], duration: '1 round' });
  game.do('remove-figure', { name: ['Orc'] });
  const stunnedOnTheirTurn = Array.from({ length: 4 }, () => {
    game.do('next-turn');
    return [whoseTurn(game.world), game.effectsOn(whoseTurn(game.world)).length];
  });
  expect(stunnedOnTheirTurn).toEqual([
    ['Bo', 1],
    ['Ada', 1],
    ['Bo', 0],
    ['Ada', 0],
  ]);
});

test.each([
  [0, ['1 Bo', '1 Orc', '2 Ada', '2 Bo']],
  [1, ['1 Bo', '1 Orc', '2 Ada', '2 Bo']],
  [2, ['1 Orc', '2 Ada', '2 Bo', '2 Orc']],
])('whoever takes the name of someone removed after %i turns keeps their own place', (turns, expected) => {
  const game = gameWith({});
  game.do('start-fight', { order: ['Ada', 'Orc', 'Bo', 'Ghoul'] });
  nextTurns(game, turns);
  game.do('remove-figure', { name: ['Orc'] });
  game.do('rename', { name: 'Ghoul', to: 'Orc' });
  expect(nextTurns(game, 4)).toEqual(expected);
});

test('everyone has a turn in a resumed fight, though one of the party has taken the name of a foe', () => {
  const game = gameWith({}, { figures: [], encounters: [{ name: 'Road', figures: [{ name: 'Orc' }] }] });
  game.do('start-encounter', { name: 'Road' });
  game.do('start-fight', { order: ['Orc', 'Ada', 'Bo'] });
  game.do('pause-encounter');
  game.do('rename', { name: 'Ada', to: 'Orc' });
  game.do('start-encounter', { name: 'Road' });
  expect(nextTurns(game, 3)).toEqual(['1 Bo', '1 Orc', '2 Orc 1']);
});
