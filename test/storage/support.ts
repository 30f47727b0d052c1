import { join } from 'node:path';
import { Campaign } from '../../src/campaign/campaign.ts';
import { campaignFrom } from '../../src/formats/json-backup.ts';
import { createCampaignFile, openCampaignFile } from '../../src/storage/index.ts';
import { scratchFolder } from '../support/scratch.ts';

export const SCENE = { ruleset: 'wfrp2e', title: 'Sturdy', casters: [{ name: 'Gerd' }] };

export async function newFile(folder = scratchFolder()) {
  const path = join(folder, 'game.spellwright');
  createCampaignFile(path, await campaignFrom(SCENE));
  return path;
}

export async function inFile(path, work) {
  const campaign = await Campaign.open(await openCampaignFile(path));
  try {
    return work(campaign);
  } finally {
    campaign.close();
  }
}

export const rename = (title) => ({ type: 'act', action: 'rename-campaign', input: { title } });
export const titleIn = (path) => inFile(path, (campaign) => campaign.title);
export const renameIn = (path, title) => inFile(path, (campaign) => campaign.send(rename(title)));
