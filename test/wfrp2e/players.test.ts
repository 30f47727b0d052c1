import { expect, test } from 'vitest';
import { player, seat } from '../viewers/support.ts';
import { CLEAN, gerd } from './support.ts';

const flare = { caster: 'Gerd', spell: 'Flare' };

test("wfrp2e.wind-sense: a player's odds and log leave out a wind until it is sensed", async () => {
  const game = await gerd({ winds: [{ name: 'Ruined tower', perDie: -2, active: true }] });
  const ann = seat(game.campaign, player('Ann', 'Gerd'));
  expect(ann.preview('cast', flare).result.odds.success).toBe('81/125');
  expect(game.cast(CLEAN).outcome).toMatchObject({ success: false, total: 14 });
  expect(JSON.stringify([ann.log(), ann.table(), ann.sheet('Gerd')])).not.toMatch(/Ruined|[-−]6\b/);
  game.act('sense-winds', { rolled: [1] });
  expect(ann.preview('cast', flare).result.odds.success).toBe('11/50');
});

test("wfrp2e.touch-defence: a fighter's player parries a foe's spell without learning its name", async () => {
  const figures = [{ name: 'Dagna', side: 'party', profile: { ws: 45 } }];
  const game = await gerd({ caster: { side: 'foe' }, spell: { range: 'touch' }, figures });
  const bo = seat(game.campaign, player('Bo', 'Dagna'));
  seat(game.campaign).act(
    'cast',
    { ...flare, targets: ['Dagna'], contact: 'melee' },
    { rolled: [...CLEAN, 33], ask: true },
  );
  bo.reply({ answer: 'parry' });
  expect(bo.reply({ rolled: [25] }).status).toBe('done');
  const log = JSON.stringify(bo.log());
  expect(log).toContain('Dagna fends off the touch');
  expect(log).not.toContain('Flare');
});
