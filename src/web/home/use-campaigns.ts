import { useMutation, useQuery, useQueryClient } from '@tanstack/react-query';
import type { CampaignSummary } from '../../host/api-types.ts';
import { api } from '../api/index.ts';

export function campaignPath({ id }: Pick<CampaignSummary, 'id'>): string {
  return `/c/${encodeURIComponent(id)}`;
}

export const useCampaignList = () => useQuery({ queryKey: ['campaigns'], queryFn: () => api('GET /api/campaigns') });
export const useRuleSets = () => useQuery({ queryKey: ['rulesets'], queryFn: () => api('GET /api/rulesets') });

/** Makes a change to a campaign, then shows the list as it stands. */
export function useCampaignChange<Reply>() {
  const client = useQueryClient();
  return useMutation({
    mutationFn: (change: () => Promise<Reply>) => change(),
    onSettled: () => client.invalidateQueries({ queryKey: ['campaigns'] }),
  });
}
