import type { Campaign } from '../campaign/campaign.ts';
import { Notice } from '../campaign/views/notice.ts';
import { Vantage } from '../campaign/views/vantage.ts';
import type { Viewer } from './api-types.ts';

/** The first player to arrive has the whole journal read for them, which must not hold up the GM. */
export async function vantageOf(campaign: Campaign, viewer: Viewer): Promise<Vantage> {
  if (viewer.role !== 'gm') while (!Notice.of(campaign).advance()) await new Promise((resume) => setTimeout(resume));
  return new Vantage(campaign, viewer);
}
