import { describe, expect, test } from 'vitest';
import { WORKLOADS } from '../../bench/odds/index.ts';
import { checkAgreement } from '../../bench/odds/workload.ts';
import { Campaign } from '../../src/campaign/campaign.ts';
import { MemoryStore } from '../../src/campaign/memory-store.ts';
import { sampleCampaign } from '../../src/campaign/scenes/run.ts';
import { askLab, knobsFor } from '../../src/lab/index.ts';
import { loadRuleSet, ruleSetIds } from '../../src/rulesets/index.ts';
import { play } from '../support/play.ts';
import { amountsOf, chancesOf } from './support.ts';

const casesOf = async (scene, question) => (await askLab((await play(scene)).campaign, question)).cases;
const input = { caster: 'Ada', spell: 'Ember' };
const ember = { name: 'Ember', type: 'battle', level: 1, cost: 5 };
const ada = { name: 'Ada', spells: ['Ember'] };
const wfrp1e = {
  ruleset: 'wfrp1e',
  spells: [ember],
  casters: [{ ...ada, careers: { wizard: 2 }, powerLevel: 17, profile: { wp: 44 } }],
};
const magick = {
  ruleset: 'magick',
  spells: [ember],
  casters: [{ ...ada, career: 'wizard', rank: 3, profile: { wp: 55 } }],
};
const wfrp2e = { ruleset: 'wfrp2e', spells: [{ name: 'Ember', castingNumber: 20 }], casters: [{ ...ada, magic: 5 }] };

test.each(Object.keys(WORKLOADS).filter((name) => name !== 'simulation'))(
  '%s agrees with dice-pool-calc',
  async (name) => {
    const workload = await WORKLOADS[name]();
    expect(() => checkAgreement(workload)).not.toThrow();
    expect(() => checkAgreement({ ...workload, readTheirs: () => new Map() })).toThrow('disagrees');
  },
);

test('the same wizard lasts differently under wfrp1e and magick', async () => {
  const question = { ask: 'forecast', input: { ...input, ingredients: 'exact' }, vary: [{ knob: 'ruleset' }] };
  const [points, drain] = await casesOf(wfrp1e, question);
  expect(amountsOf(points, 'Successes')).toEqual({ 2: '5/12', 3: '7/12' });
  expect(points.leftOut).toContain('Ingredients');
  // Will Power 44, 39, 34 and 29 can each bear 5 drain. At 24 it would fall under 20.
  expect(amountsOf(drain, 'Successes')).toEqual({ 4: '1' });
});

test('a house rule is compared off and on', async () => {
  const cases = await casesOf(magick, { ask: 'odds', input, vary: [{ knob: 'altCasting' }] });
  expect(cases.map(({ chances }) => chances[0].fraction)).toEqual(['1', '13/20']);
});

test('advice buys only the effort that the aim needs', async () => {
  // 55 + 10 for the two levels to spare, and 5 for each point of effort.
  const [found] = await casesOf(
    { ...magick, options: { altCasting: true } },
    { ask: 'advice', input, choose: 'effort', aim: 80 },
  );
  expect(found.comparisons[0].advisedValue).toBe(3);
});

test('the best number of dice follows the risk limit', async () => {
  // Three or more alike: 1% on three dice, 3.7% on four and 8.56% on five.
  const cases = await casesOf(wfrp2e, { ask: 'advice', input, vary: [{ knob: 'limit', values: [2, 5, 9] }] });
  expect(cases.map(({ comparisons }) => comparisons[0].advisedValue)).toEqual([3, 4, 5]);
});

test('a catastrophe in 100 casts counts those that lesser curses lead to', async () => {
  const [found] = await casesOf(wfrp2e, { ask: 'risk', input: { ...input, dice: 4 } });
  expect(chancesOf(found)['Worst curse: Catastrophic curse']).toBe(`${1000n ** 100n - 999n ** 100n}/${1000n ** 100n}`);
  // Each table passes one roll in 20 on to the next. Of 10,000 throws 360 hold a triple, 4,320 a pair and 270 two.
  const once = (10 + 360 / 20 + 4320 / 400 + 270 * (1 - (399 / 400) ** 2)) / 10_000;
  const { probability } = found.chances.find(({ label }) => label === 'Mishap: Catastrophic curse, any');
  expect(probability).toBeCloseTo(1 - (1 - once) ** 100, 9);
});

test('two points come back by meditation in 2D6 minutes', async () => {
  const [found] = await casesOf(wfrp1e, {
    ask: 'recovery',
    caster: 'Ada',
    activity: 'meditate',
    set: { 'caster.magicPoints': 15 },
  });
  expect(amountsOf(found, 'Time to recover')).toMatchObject({ 2: '1/36', 7: '1/6', 12: '1/36' });
});

test('drain is recovered when it is gone', async () => {
  const [found] = await casesOf(magick, { ask: 'recovery', caster: 'Ada', steps: [{ input: { spell: 'Ember' } }] });
  expect(amountsOf(found, 'Time to recover')).toEqual({ 30: '1' });
});

test.each(ruleSetIds())('the %s sample answers every kind of question', async (id) => {
  const ruleSet = await loadRuleSet(id);
  const campaign = new Campaign(ruleSet, new MemoryStore(sampleCampaign(ruleSet, 1)));
  const { caster, spell } = campaign.log().find(({ intent }) => intent?.action === 'cast').intent.input;
  const cast = { input: { caster, spell }, override: '' };
  const steps = [{ ...cast, times: 2 }, { rest: '1 hour' }];
  const questions = [
    ...['odds', 'advice', 'risk'].map((ask) => ({ ask, ...cast })),
    { ask: 'forecast', ...cast, times: 3 },
    { ask: 'evening', caster, steps },
    { ask: 'recovery', caster, steps, every: '1 day' },
  ];
  for (const question of questions) {
    const { status, cases } = await askLab(campaign, { ...question, simulate: true, samples: 20 });
    expect(status).toBe('done');
    for (const { amounts } of cases[0].measures) {
      expect(amounts.reduce((sum, { probability }) => sum + probability, 0)).toBeCloseTo(1, 9);
    }
  }
  expect(knobsFor(campaign, questions[0]).length).toBeGreaterThan(10);
});

describe('a wfrp2e caster who has cast in this round', () => {
  const scene = {
    ruleset: 'wfrp2e',
    spells: [{ name: 'Ember', castingNumber: 5 }],
    casters: [{ ...ada, magic: 2, castAt: 0, spent: { at: 0, halfActions: 1 } }],
  };

  test('the odds count any mishap once, though two 1s are also a double', async () => {
    const [found] = await casesOf(scene, { ask: 'odds', input: { ...input, dice: 2 } });
    expect(chancesOf(found)['Any mishap']).toBe('1/10');
  });

  test('what the rules keep for themselves is not offered to vary', async () => {
    const names = knobsFor((await play(scene)).campaign, { ask: 'odds', input }).map(({ name }) => name);
    expect(names).toContain('caster.magic');
    expect(names.filter((name) => /castAt|spent/.test(name))).toEqual([]);
  });
});
