import { Campaign } from '../../src/campaign/campaign.ts';
import { MemoryStore } from '../../src/campaign/memory-store.ts';
import type { CampaignData } from '../../src/campaign/store.ts';
import { campaignFrom } from '../../src/formats/json-backup.ts';
import { median } from '../row.ts';

export const CAST = { type: 'act', action: 'cast', input: { caster: 'Caster 0', spell: 'Spell 0' } } as const;
const ROUNDS = 21;

const some = <T>(count: number, make: (index: number) => T) => Array.from({ length: count }, (_, index) => make(index));

export function scene(casters: number, spells: number) {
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
export async function withJournal(length: number): Promise<CampaignData> {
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

/** The median milliseconds of each piece of work, taken in turns. */
export async function medians(works: readonly (() => unknown)[], rounds = ROUNDS): Promise<number[]> {
  const times = works.map((): number[] => []);
  for (let round = 0; round < rounds; round++) {
    for (const [index, work] of works.entries()) {
      const start = performance.now();
      await work();
      times[index]?.push(performance.now() - start);
    }
  }
  return times.map(median);
}
