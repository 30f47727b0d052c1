// What reading and undoing cost at ten times the journal.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Campaign } from '../src/campaign/campaign.ts';
import type { Viewer } from '../src/campaign/journal.ts';
import { createCampaignFile, openCampaignFile } from '../src/storage/index.ts';
import { KnownCampaign } from '../src/viewers/known-campaign.ts';
import { logPage } from '../src/viewers/log.ts';
import { overviewOf } from '../src/viewers/overview.ts';
import { recap } from '../src/viewers/recap.ts';
import { sendAs } from '../src/viewers/send.ts';
import { CAST, medians, withJournal } from './long-campaign/index.ts';
import type { Row } from './row.ts';

const VIEWERS: Readonly<Record<string, Viewer>> = {
  'The GM': { role: 'gm' },
  'A player': { role: 'player', name: 'Sam', creatures: ['Caster 0'] },
};
const EVENING = 100;

const WORKS: Readonly<Record<string, (known: KnownCampaign) => unknown>> = {
  'first table': overviewOf,
  'search for a common word': (known) => logPage(known, { search: 'caster' }),
  'search for a word that is nowhere': (known) => logPage(known, { search: 'dragon' }),
  'Who filter on someone who never acted': (known) => logPage(known, { who: 'Caster 3' }),
  'recap of an evening': (known) => recap(known, { after: known.logLength - EVENING }),
  'cast and undo'({ campaign, viewer }) {
    for (const command of [CAST, { type: 'undo' } as const]) {
      const { status, headline } = sendAs(campaign, viewer, command);
      if (status !== 'done') throw new Error(headline);
    }
  },
};

async function compare(campaigns: readonly Campaign[]): Promise<Row[]> {
  const rows: Row[] = [];
  for (const [what, work] of Object.entries(WORKS)) {
    for (const [who, viewer] of Object.entries(VIEWERS)) {
      const [small = 0, large = 0] = await medians(
        campaigns.map((each) => () => work(new KnownCampaign(each, viewer))),
      );
      rows.push({
        workload: `${who}: ${what}, with 100,000 entries, not 10,000`,
        peer: '2 times the smaller case',
        ratio: (2 * small) / large,
        target: 1,
        note: `${small.toFixed(1)} ms against ${large.toFixed(1)} ms.`,
      });
    }
  }
  return rows;
}

export async function measure(): Promise<Row[]> {
  const folder = mkdtempSync(join(tmpdir(), 'spellwright-bench-'));
  const campaigns: Campaign[] = [];
  try {
    for (const length of [1e4, 1e5]) {
      const path = join(folder, `${length}`);
      createCampaignFile(path, await withJournal(length));
      campaigns.push(await Campaign.open(await openCampaignFile(path)));
    }
    return await compare(campaigns);
  } finally {
    for (const campaign of campaigns) campaign.close();
    rmSync(folder, { recursive: true });
  }
}
