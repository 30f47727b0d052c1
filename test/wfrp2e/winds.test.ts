import { expect, test } from 'vitest';
import { WINDS } from '../../src/rulesets/wfrp2e/winds.ts';
import { CLEAN, fraction, gerd, refusedBy, textOf } from './support.ts';

const winds = [
  { name: 'Stone circle', extraDice: 1 },
  { name: 'Ruined tower', perDie: -2 },
  { name: 'Morrslieb full', kind: 'Season', perDie: 1, announced: true },
];

async function under(blowing, scene = {}) {
  const game = await gerd({ winds, ...scene });
  game.do('switch-winds', { winds: blowing });
  return game;
}

test('wfrp2e.wind-dice: Magic 3 in the stone circle may roll up to 4d10', async () => {
  const game = await under(['Stone circle']);
  expect(game.cast([1, 2, 3, 9], { dice: 4 })).toCite('wfrp2e.wind-dice');
  expect(game.planCast({ dice: 5 })).toMatchObject(refusedBy('wfrp2e.dice'));
  expect(game.cast(CLEAN).outcome.total).toBe(20);
});

test('wfrp2e.wind-dice: Magic 1 with a die fewer cannot cast, and Magic 0 gets no help', async () => {
  const game = await gerd({ caster: { magic: 1 } });
  game.do('set-winds', { name: 'Dead ground', extraDice: -1 });
  expect(game.planCast()).toMatchObject(refusedBy('wfrp2e.wind-dice'));
  expect(JSON.stringify(game.planCast().refusals)).not.toContain('Dead ground');
  const spent = await under(['Stone circle'], { caster: { magic: 0 } });
  expect(spent.planCast()).toMatchObject({ ...refusedBy('wfrp2e.dice'), plan: { mostDice: 0 } });
});

test('wfrp2e.wind-dice: a cast with no dice chosen rolls what the winds leave', async () => {
  const game = await gerd();
  game.do('set-winds', { extraDice: -1 });
  expect(game.cast([7, 8]).outcome.success).toBe(true);
});

test('wfrp2e.wind-modifier: Magic 3 in the ruined tower rolls 3d10-6', async () => {
  const game = await under(['Ruined tower']);
  expect(game.oddsOf()).toMatchObject({ plan: { modifier: -6 }, odds: { success: fraction(22, 100) } });
  expect(game.cast([1, 2], { dice: 2 }).outcome.total).toBe(-1);
});

test('wfrp2e.wind-both: the extra die is modified too, and sources add up', async () => {
  const game = await under(['Stone circle', 'Ruined tower']);
  expect(game.oddsOf({ dice: 4 }).odds.success).toBe(fraction(4665, 10_000));
  const result = game.cast([1, 6, 7, 9], { dice: 4 });
  expect(result.outcome).toMatchObject({ success: true, total: 15 });
  expect(result).toCite('wfrp2e.wind-both');
  game.do('set-winds', { name: 'Morrslieb full' });
  expect(game.planCast({ dice: 4 }).plan.modifier).toBe(-4);
});

test('wfrp2e.wind-sources: places are saved, and switched on and off', async () => {
  const game = await gerd();
  expect(game.do('set-winds', { name: 'Barrow', perDie: 2, active: false })).toCite('wfrp2e.wind-sources');
  expect(game.planCast().plan.modifier).toBe(0);
  game.do('switch-winds', { winds: ['barrow'] });
  expect(game.planCast().plan.modifier).toBe(6);
  game.do('switch-winds');
  expect(game.planCast().plan.modifier).toBe(0);
});

test('wfrp2e.wind-sense: a wind applies unseen until a test reveals it, to that caster', async () => {
  const game = await under(['Ruined tower'], { casters: [{ name: 'Mara' }] });
  const known = (who) => WINDS.knownTo(game.campaign.world().get(WINDS, 'Ruined tower'), [who]);
  const audience = () => game.planCast().amounts.find(({ id }) => id === 'modifier').reasons[0].audience;
  expect(textOf(game.act('sense-winds', { rolled: [56] }))).not.toContain('tower');
  expect([known('Gerd'), audience()]).toEqual([undefined, 'gm']);
  expect(JSON.stringify(game.view('Gerd'))).not.toContain('tower');

  expect(textOf(game.act('sense-winds', { rolled: [55] }))).toContain('Ruined tower: −2 on each die');
  expect([known('Gerd').perDie, known('Mara'), audience()]).toEqual([-2, undefined, ['Gerd']]);
  expect(JSON.stringify(game.view('Gerd'))).toContain('Ruined tower');

  game.do('set-winds', { name: 'Ruined tower', perDie: -1 });
  expect(known('Gerd')).toBeUndefined();
});

test('wfrp2e.wind-sense: it needs the skill, and an announced wind needs no test', async () => {
  const game = await under(['Morrslieb full'], { caster: { skills: ['channelling'] } });
  expect(game.act('sense-winds')).toMatchObject(refusedBy('wfrp2e.wind-sense'));
  expect(JSON.stringify(game.view('Gerd'))).toContain('+1 on each die');
});
