import { useQuery } from '@tanstack/react-query';
import { useEffect, useState } from 'react';
import { listed } from '../../engine/words.ts';
import { Loading } from '../ui/index.ts';
import { api } from './client.ts';

const ASK_EVERY_MS = 1_000;

/** The wait for a campaign. If it goes on, the GM is told whether an upgrade is the cause. */
export function Opening({ label, isGm = true }: { label: string; isGm?: boolean }) {
  const [isSlow, setSlow] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setSlow(true), ASK_EVERY_MS);
    return () => clearTimeout(timer);
  }, []);
  const { data } = useQuery({
    queryKey: ['upgrades'],
    queryFn: () => api('GET /api/upgrades'),
    enabled: isSlow && isGm,
    retry: false,
    gcTime: 0,
    refetchInterval: ({ state }) => (state.error ? false : ASK_EVERY_MS),
  });
  if (!data?.files.length) return <Loading label={label} />;
  return <Loading label={`Upgrading ${listed(data.files)} from an earlier version. This happens once`} />;
}
