import { expect, test } from 'vitest';
import { Campaign } from '../../src/campaign/campaign.ts';
import { MemoryStore } from '../../src/campaign/memory-store.ts';
import { sampleCampaign } from '../../src/campaign/scenes/run.ts';
import { playStep } from '../../src/campaign/scenes/steps.ts';
import { loadRuleSet, ruleSetIds } from '../../src/rulesets/index.ts';
import { spellTiles, tileOdds } from '../../src/viewers/tiles.ts';
import { player, seat, startScene } from './support.ts';

const CAST = { caster: 'Ada', spell: 'Bolt' };
const archmage = (more = {}) =>
  startScene({
    ruleset: 'wfrp2e',
    spells: [{ name: 'Bolt', castingNumber: 20 }],
    casters: [{ name: 'Ada', magic: 5, wounds: 10, spells: ['Bolt'], ...more }],
  });
const defaultOf = ({ form }, field) => form.fields.find(({ name }) => name === field)?.default;

// Three or more alike come in 3.7% of the throws of 4d10, and in 8.56% of 5d10, which is over the limit of 5%.
// Some two are alike in 1 − 10 · 9 · 8 · 7 / 10,000 = 62/125 of the throws of 4d10.
test('a cast starts at the advised dice, on its form and on its tile', async () => {
  const gm = seat(await archmage());
  const advised = gm.preview('cast', CAST, { advised: true });
  expect(advised.advised).toEqual({ dice: 4 });
  expect([defaultOf(advised, 'dice'), advised.result.risk.fraction]).toEqual([4, '62/125']);
  expect(tileOdds(gm.look(), [CAST])[0].risk.fraction).toBe('62/125');
});

// 2d10 make 6 in 90 throws of 100, so a third die would add little but curses.
test('an easy spell starts with no more dice than it needs', async () => {
  const gm = seat(await archmage({ spells: ['Magic Dart'] }));
  expect(gm.preview('cast', { ...CAST, spell: 'Magic Dart' }, { advised: true }).advised).toEqual({ dice: 2 });
});

test('a choice that was made stands, and so does the default of the rules where no advice is asked for', async () => {
  const gm = seat(await archmage());
  expect(gm.preview('cast', { ...CAST, dice: 5 }, { advised: true }).advised).toEqual({});
  expect(defaultOf(gm.preview('cast', CAST), 'dice')).toBe(5);
});

test('Dark Magic is never switched on for a caster, though it gives the best chance', async () => {
  const gm = seat(await archmage({ magic: 3, talents: ['dark-magic'] }));
  const { advised, result } = gm.preview('cast', CAST, { advised: true, compare: true });
  expect(result.comparisons.find(({ field }) => field === 'darkMagic').advisedValue).toBe(true);
  expect(advised).toEqual({});
});

test.each(ruleSetIds())('%s: each form of a sample caster starts at the values that it advises', async (id) => {
  const ruleSet = await loadRuleSet(id);
  const gm = seat(new Campaign(ruleSet, new MemoryStore(sampleCampaign(ruleSet, 1))));
  const [{ name }] = gm.look().world.all(ruleSet.casters);
  const tiles = spellTiles(gm.look(), { caster: name }).tiles.filter(({ obstacle }) => !obstacle);
  expect(tiles.length).toBeGreaterThan(0);
  for (const { input } of tiles) {
    const preview = gm.preview('cast', input, { advised: true, compare: true });
    const advice = preview.result.comparisons.filter(({ optIn, advisedValue }) => !optIn && advisedValue !== undefined);
    expect(advice.map(({ field }) => defaultOf(preview, field))).toEqual(
      advice.map(({ advisedValue }) => advisedValue),
    );
  }
});

test('the odds of a scene or a command have the risk of any mishap', async () => {
  expect(playStep(await archmage(), { odds: 'cast', ...CAST, dice: 4 }).risk.fraction).toBe('62/125');
});

// With 4 magic points, 2D6 must show 4 or less: 6 throws of 36. With 12 or more there is no roll.
test('rested odds are those of a caster at full power, outside the fight, and change nothing', async () => {
  const campaign = await startScene({
    ruleset: 'wfrp1e',
    clock: { seconds: 0, round: 1 },
    spells: [{ name: 'Bolt', type: 'battle', level: 1, cost: 2 }],
    casters: [{ name: 'Ada', careers: { wizard: 1 }, powerLevel: 20, magicPoints: 6, spells: ['Bolt'] }],
  });
  const ada = seat(campaign, player('Sam', 'Ada'));
  ada.act('cast', CAST, { rolled: [1, 1] });
  expect(ada.preview('cast', CAST, { rested: true }).result.odds.success).toBe('1');
  expect(ada.preview('cast', CAST).result.status).toBe('refused');
  seat(campaign).act('next-round');
  expect(ada.preview('cast', CAST).result.odds.success).toBe('1/6');
});

// 11 magic points fail on a 12 alone.
test('a cure that wounds when it fails is a risk on its caster, and not on another', async () => {
  const gm = seat(
    await startScene({
      ruleset: 'wfrp1e',
      spells: [{ name: 'Cure', cost: 3, level: 1, heals: 'D6', failureDamage: 'D6' }],
      casters: [{ name: 'Ada', careers: { wizard: 1 }, powerLevel: 11, spells: ['Cure'] }],
      figures: [{ name: 'Odo', side: 'party' }],
    }),
  );
  const riskOn = (target) =>
    gm.preview('cast', { caster: 'Ada', spell: 'Cure', targets: [target] }).result.risk.fraction;
  expect([riskOn('Ada'), riskOn('Odo')]).toEqual(['1/36', '0']);
});
