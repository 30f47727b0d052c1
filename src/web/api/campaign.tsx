import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { createContext, type ReactNode, use, useMemo } from 'react';
import type { Me, Overview, PreviewRequest, Staged } from '../../host/api-types.ts';
import common from '../styles/common.module.css';
import { ErrorNotice, LinkButton } from '../ui/index.ts';
import { api, type Call, type Route } from './client.ts';
import { type Connection, useLiveTable } from './live-table.ts';
import { Opening } from './Opening.tsx';

interface OpenCampaign {
  readonly id: string;
  readonly me: Me;
  readonly isGm: boolean;
  readonly table: Overview;
  readonly connection: Connection;
  /** Set inside an encounter or a map that is being prepared. */
  readonly stage?: Staged;
}

export const CampaignContext = createContext<OpenCampaign | undefined>(undefined);

/** Opens a campaign for everything inside it. */
export function CampaignProvider({ id, me, children }: { id: string; me: Me; children: ReactNode }) {
  const { table, error, retry, connection } = useLiveTable(id);
  const open = useMemo(
    () => table && { id, me, isGm: me.role === 'gm', table, connection },
    [id, me, table, connection],
  );
  if (open) return <CampaignContext value={open}>{children}</CampaignContext>;
  return (
    <main className={common.page}>
      <h1 className={error ? undefined : common.visuallyHidden}>
        {error ? 'The campaign did not open' : 'Spellwright'}
      </h1>
      {error ? (
        <ErrorNotice error={error} retry={retry} />
      ) : (
        <Opening label="Opening the campaign" isGm={me.role === 'gm'} />
      )}
      {error && me.role === 'gm' && (
        <div>
          <LinkButton href="~/" icon="back">
            All campaigns
          </LinkButton>
        </div>
      )}
    </main>
  );
}

export function useCampaign(): OpenCampaign {
  const campaign = use(CampaignContext);
  if (!campaign) throw new Error('This needs a CampaignProvider around it.');
  return campaign;
}

const READS_THE_STAGE = /:id\/(sheets|preview|records|map|lookups)\b/;

/** Asks a route of the open campaign, and asks again whenever the campaign changes. The last reply stays meanwhile. */
export function useCampaignQuery<R extends Route>(route: R, call: Call<R> = {}, { enabled = true } = {}) {
  const { id, table, stage } = useCampaign();
  const query = stage && READS_THE_STAGE.test(route) ? Object.assign({}, call.query, stage) : call.query;
  return useQuery({
    queryKey: ['campaign', id, route, { ...call, query }, table.version],
    queryFn: ({ signal }) => api(route, { ...call, query, params: { id, ...call.params }, signal }),
    placeholderData: keepPreviousData,
    gcTime: 30_000,
    enabled,
  });
}

/** An action's form, plan and odds for the input as it stands. */
export function usePreview(request: PreviewRequest, options?: { enabled: boolean }) {
  return useCampaignQuery('POST /api/campaigns/:id/preview', { body: request }, options);
}

/** The rule reference. It does not change in play. */
export function useRules() {
  const { id, table } = useCampaign();
  return useQuery({
    queryKey: ['rules', table.ruleset.id],
    queryFn: async () => (await api('GET /api/campaigns/:id/rules', { params: { id } })).rules,
    staleTime: Infinity,
  });
}
