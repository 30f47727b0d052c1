import { useCampaign, useCampaignQuery, withKey } from '../api/index.ts';
import MapDisplay from '../map/MapDisplay.tsx';
import { ErrorNotice, Loading } from '../ui/index.ts';

/** The map, to look at. It fills its parent. */
export default function TableMap() {
  const { id } = useCampaign();
  const { data, error, refetch } = useCampaignQuery('GET /api/campaigns/:id/map');
  const pictureUrl = (hash: string) => withKey(`/api/campaigns/${encodeURIComponent(id)}/pictures/${hash}`);
  if (data) return <MapDisplay view={data} pictureUrl={pictureUrl} />;
  return error ? <ErrorNotice error={error} retry={refetch} /> : <Loading label="Unrolling the map" />;
}
