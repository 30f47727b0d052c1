import { expect, test } from 'vitest';
import { sampleCampaign } from '../../src/campaign/scenes/run.ts';
import { loadRuleSet } from '../../src/rulesets/index.ts';
import { campaignOf, seat, startScene, told } from './support.ts';

const warningsIn = ({ entry }) => entry.lines.filter(({ tone }) => tone === 'warning').map(({ text }) => text);

test.each(['Sister Maud', 'Ilvarien'])("whent: %s's power points are changed where they stand", async (target) => {
  const ruleSet = await loadRuleSet('whent');
  const gm = seat(campaignOf(ruleSet, sampleCampaign(ruleSet, 1)));
  const meter = () => gm.sheet(target).meters.find(({ id }) => id === 'power');
  const { path: field, max } = meter();
  const after = (change) => [warningsIn(gm.act('adjust', { target, field, ...change })).length, meter().value];
  expect(after({ to: 5 })).toEqual([0, 5]);
  expect(after({ by: 3 })).toEqual([0, 8]);
  expect(after({ by: -9 })).toEqual([1, 0]);
  expect(after({ to: max + 1 })).toEqual([1, max]);
  expect(after({ field: 'Power points', to: 2 })).toEqual([0, 2]);
  expect(told(() => after({ to: 'lots' }))).toHaveProperty('error');
});

test.each([
  ['wfrp1e', {}, ['cost', 'level']],
  ['wfrp1e', { cost: 1, level: 1 }, []],
  ['wfrp1e', { type: 'petty' }, ['cost']],
  ['magick', { cost: 3 }, ['level']],
  ['wizards', {}, ['level']],
  ['wizards', { level: 0 }, []],
  ['wfrp2e', {}, ['Casting Number']],
])('%s: a new spell with %j is added with a word on %j', async (ruleset, given, missing) => {
  const gm = seat(await startScene({ ruleset }));
  const result = gm.act('add-spell', { data: { name: 'Homebrew', ...given } });
  expect(result.status).toBe('done');
  expect(warningsIn(result)).toEqual(missing.map((word) => expect.stringContaining(word)));
  // The journal holds the input as it was given, so that a replay says the same.
  expect(warningsIn(seat(await startScene({ ruleset })).act('add-spell', result.entry.intent.input))).toEqual(
    warningsIn(result),
  );
});

test('points above the Power Level are pointed out as they are added or raised, and shown against it', async () => {
  const gm = seat(await startScene({ ruleset: 'wfrp1e' }));
  const edit = (data) => warningsIn(gm.act('edit-caster', { name: 'Ada', data })).length;
  expect(warningsIn(gm.act('add-caster', { data: { name: 'Ada', powerLevel: 4, magicPoints: 99 } }))).toHaveLength(1);
  expect(gm.sheet('Ada').meters[0]).toMatchObject({ value: 99, max: 4 });
  expect([edit({ magicPoints: 98 }), edit({ magicPoints: 4 }), edit({ magicPoints: 5 })]).toEqual([0, 0, 1]);
});
