import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Campaign } from '../src/campaign/campaign.ts';
import { MemoryStore } from '../src/campaign/memory-store.ts';
import { sampleCampaign } from '../src/campaign/scenes/run.ts';
import { sheetsIn } from '../src/campaign/sheets.ts';
import type { CampaignData } from '../src/campaign/store.ts';
import { campaignFrom } from '../src/formats/json-backup.ts';
import { loadRuleSet, ruleSetIds } from '../src/rulesets/index.ts';
import { createCampaignFile, openCampaignFile } from '../src/storage/index.ts';

const CAST = { type: 'act', action: 'cast', input: { caster: 'Caster 0', spell: 'Spell 0' } } as const;
const ROUNDS = 21;

const some = <T>(count: number, make: (index: number) => T) => Array.from({ length: count }, (_, index) => make(index));

function scene(casters: number, spells: number) {
  return campaignFrom({
    ruleset: 'wfrp1e',
    spells: some(spells, (index) => ({ name: `Spell ${index}`, type: 'battle', level: 1, cost: 1 })),
    casters: some(casters, (index) => ({
      name: `Caster ${index}`,
      careers: { wizard: 2 },
      powerLevel: 40,
      spells: ['Spell 0'],
    })),
  });
}

/** A campaign whose journal is one real cast over and over, each with its own version of the caster. */
async function withJournal(length: number): Promise<CampaignData> {
  const campaign = await Campaign.open(new MemoryStore(await scene(4, 1)));
  campaign.send(CAST);
  const data = campaign.store.dump();
  const written = data.versions.filter(({ seq }) => seq === 1);
  const entries = some(length, (last) =>
    data.entries.map((entry) => {
      const before = Object.fromEntries(written.map(({ key }) => [key, last]));
      return { ...entry, seq: last + 1, base: last, before };
    }),
  ).flat();
  const later = entries.slice(1).flatMap(({ seq }) => written.map((version) => ({ ...version, seq })));
  return { ...data, entries, versions: [...data.versions, ...later] };
}

/** All that `spellwright cast --json` does with a campaign. */
async function openAndCast(path: string): Promise<void> {
  const campaign = await Campaign.open(await openCampaignFile(path));
  if (campaign.send(CAST).status !== 'done') throw new Error('The cast was refused.');
  sheetsIn(campaign.world());
  campaign.close();
}

/** The median milliseconds of each piece of work, taken in turns. */
async function medians(works: readonly (() => unknown)[], rounds = ROUNDS): Promise<number[]> {
  const times = works.map((): number[] => []);
  for (let round = 0; round < rounds; round++) {
    for (const [index, work] of works.entries()) {
      const start = performance.now();
      await work();
      times[index]?.push(performance.now() - start);
    }
  }
  return times.map((each) => each.sort((a, b) => a - b)[rounds >> 1] ?? Number.NaN);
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
