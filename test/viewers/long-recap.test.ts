import { expect, test, vi } from 'vitest';
import { Campaign } from '../../src/campaign/campaign.ts';
import { MemoryStore } from '../../src/campaign/memory-store.ts';
import { readScene } from '../../src/campaign/scenes/setup.ts';
import { KnownCampaign } from '../../src/viewers/known-campaign.ts';
import { recap } from '../../src/viewers/recap.ts';

test('a long recap is whole, and a short one reads only its own entries', async () => {
  const { ruleSet, start } = await readScene({ ruleset: 'wizards', clock: { seconds: 0 } });
  const campaign = new Campaign(ruleSet, new MemoryStore(start));
  for (let hour = 0; hour < 1200; hour++) campaign.send({ type: 'act', action: 'pass-time', input: { hours: 1 } });
  const known = new KnownCampaign(campaign, { role: 'gm' });
  const itemsIn = (query) => recap(known, query).match(/^- /gm)?.length;
  expect(itemsIn({})).toBe(1200);
  const reading = vi.spyOn(known, 'entries');
  expect(itemsIn({ from: 'Day 3', to: 'Day 4' })).toBe(48);
  expect(reading.mock.results.flatMap(({ value }) => value)).toHaveLength(48);
});
