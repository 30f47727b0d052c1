import { expect, test } from 'vitest';
import { play } from '../support/play.ts';

test('a caster who has spent nothing sleeps, and is saved to the bestiary unhurt', async () => {
  const game = await play({ ruleset: 'whent', casters: [{ name: 'Ada', hits: 20, hitsTaken: 6 }] });
  game.do('rest');
  expect(game.world.creature('Ada').activity.name).toBe('sleep');
  game.do('save-to-bestiary', { original: 'Ada', name: 'Adept' });
  game.do('add-figures', { name: 'Adept' });
  expect(game.world.creature('Adept')).toMatchObject({ hits: 20, hitsTaken: 0 });
});
