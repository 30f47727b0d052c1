import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Campaign } from '../src/campaign/campaign.ts';
import { MemoryStore } from '../src/campaign/memory-store.ts';
import { sampleCampaign } from '../src/campaign/scenes/run.ts';
import { sheetsIn } from '../src/campaign/sheets.ts';
import type { CampaignData } from '../src/campaign/store.ts';
import { loadRuleSet, ruleSetIds } from '../src/rulesets/index.ts';
import { createCampaignFile, openCampaignFile } from '../src/storage/index.ts';
import { CAST, medians, scene, withJournal } from './long-campaign/index.ts';

/** All that `spellwright cast --json` does with a campaign. */
async function openAndCast(path: string): Promise<void> {
  const campaign = await Campaign.open(await openCampaignFile(path));
  if (campaign.send(CAST).status !== 'done') throw new Error('The cast was refused.');
  sheetsIn(campaign.world());
  campaign.close();
}

async function growth(workload: string, allowed: number, pair: readonly CampaignData[]) {
  const folder = mkdtempSync(join(tmpdir(), 'spellwright-bench-'));
  try {
    const works = pair.map((data, index) => {
      createCampaignFile(join(folder, `${index}`), data);
      return () => openAndCast(join(folder, `${index}`));
    });
    const [small = 0, large = 0] = await medians(works);
    const note = `${small.toFixed(1)} ms against ${large.toFixed(1)} ms.`;
    return { workload, peer: `${allowed} times the smaller case`, ratio: (allowed * small) / large, target: 1, note };
  } finally {
    rmSync(folder, { recursive: true });
  }
}

async function yearOfGameTime() {
  const ruleSets = await Promise.all(ruleSetIds().map(loadRuleSet));
  const years = ruleSets.map((ruleSet) => {
    const start = sampleCampaign(ruleSet, 1);
    const year = { type: 'act', action: 'pass-time', input: { days: 365 }, override: '' } as const;
    return () => {
      if (new Campaign(ruleSet, new MemoryStore(start)).send(year).status !== 'done')
        throw new Error('No time passed.');
    };
  });
  const slowest = Math.max(...(await medians(years, 5)));
  const note = `${slowest.toFixed(1)} ms in the slowest of the sample campaigns.`;
  return { workload: 'Pass a year of game time', peer: 'one second', ratio: 1000 / slowest, target: 1, note };
}

export async function measure() {
  return [
    await growth('Open and cast with 100,000 entries, not 1,000', 2, [await withJournal(1e3), await withJournal(1e5)]),
    await growth('Open and cast with 1,000 casters, not 100', 10, [await scene(100, 1), await scene(1_000, 1)]),
    await growth('Open and cast with 10,000 spells, not 1,000', 10, [await scene(4, 1_000), await scene(4, 10_000)]),
    await yearOfGameTime(),
  ];
}
