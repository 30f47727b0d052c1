import { expect, test } from 'vitest';
import { gerd } from './support.ts';

test('wfrp2e.base.skills: an untrained basic skill is tested on half its characteristic', async () => {
  const game = await gerd({ figures: [{ name: 'Orc', profile: { int: 40 }, skills: [] }] });
  const input = { who: 'Orc', test: 'perception' };
  expect(game.odds('make-test', input).odds.success).toBe('1/5');
  expect(game.do('make-test', { ...input, rolled: [21] })).toCite('wfrp2e.base.skills');
});

test('wfrp2e.base.conditions: a stunned caster cannot cast', async () => {
  const game = await gerd();
  game.do('add-effect', { name: 'Stunned', targets: ['Gerd'] });
  const again = game.step({ do: 'cast', caster: 'Gerd', spell: 'Flare' });
  expect(again.status).toBe('refused');
  expect(again).toCite('wfrp2e.base.conditions');
});
