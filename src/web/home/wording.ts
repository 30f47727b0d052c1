import { labelOf } from '../../engine/words.ts';
import type { CampaignSummary } from '../../host/api-types.ts';

export const dateOf = (moment: string) => new Date(moment).toLocaleDateString(undefined, { dateStyle: 'medium' });
export const momentOf = (moment: string) =>
  new Date(moment).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' });

export function originOf({ origin }: CampaignSummary): string | undefined {
  if (!origin) return undefined;
  return `${labelOf(origin.how)} from ${origin.how === 'restored' ? 'a download' : origin.of}, ${momentOf(origin.at)}`;
}

export const sharesTitle = (campaign: CampaignSummary, all: readonly CampaignSummary[]) =>
  all.some(({ id, title }) => id !== campaign.id && title === campaign.title);
