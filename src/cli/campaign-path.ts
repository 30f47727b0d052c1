import { Campaign } from '../campaign/campaign.ts';
import { InputError } from '../dice/index.ts';
import { listed } from '../engine/words.ts';
import { campaignFilesIn, openCampaignFile } from '../storage/campaign-file.ts';
import { awaitsLongUpgrade } from '../storage/upgrade.ts';
import type { Globals } from './output.ts';

/** The campaign that a command means: the one named, or else the only one in the current folder. */
export function campaignPath({ campaign }: Globals): string {
  const named = campaign ?? process.env.SPELLWRIGHT_CAMPAIGN;
  if (named) return named;
  const found = campaignFilesIn('.');
  if (found.length === 1 && found[0]) return found[0];
  throw new InputError(
    found.length === 0
      ? 'There is no campaign in this folder. Name one with --campaign, or make one with "spellwright new".'
      : `There are several campaigns in this folder: ${listed(found)}. Name one with --campaign.`,
  );
}

export async function withCampaign<T>(globals: Globals, work: (campaign: Campaign) => T | Promise<T>): Promise<T> {
  const path = campaignPath(globals);
  if (awaitsLongUpgrade(path))
    console.error('Upgrading this campaign from an earlier version. It happens once, and may take a minute.');
  const store = await openCampaignFile(path);
  try {
    return await work(await Campaign.open(store));
  } finally {
    store.close();
  }
}
