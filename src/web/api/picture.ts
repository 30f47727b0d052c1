import { skipToken, useQuery } from '@tanstack/react-query';
import { useEffect, useState } from 'react';
import { useCampaign } from './campaign.tsx';
import { fetchFile } from './client.ts';

/** An address for one of the campaign's pictures. An image cannot send the key, so the picture is fetched first. */
export function usePicture(hash: string | undefined): string | undefined {
  const { id } = useCampaign();
  const { data } = useQuery({
    queryKey: ['picture', id, hash],
    queryFn: hash ? ({ signal }) => fetchFile('/api/campaigns/:id/pictures/:hash', { id, hash }, signal) : skipToken,
    staleTime: Infinity,
  });
  const [address, setAddress] = useState<string>();
  useEffect(() => {
    if (!data) return;
    const made = URL.createObjectURL(data);
    setAddress(made);
    return () => {
      setAddress(undefined);
      URL.revokeObjectURL(made);
    };
  }, [data]);
  return address;
}
