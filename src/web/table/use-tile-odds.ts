import { keepPreviousData, useQuery } from '@tanstack/react-query';
import type { SpellTile, TileOdds } from '../../host/api-types.ts';
import { api, useCampaign } from '../api/index.ts';

/** The host works on one request at a time, so a cast waits for this many tiles at the most. */
const AT_ONCE = 4;
/** In a longer book, a search brings the others' odds. */
const MOST_TILES = 60;

const inputOf = ({ input, target }: SpellTile) => (target ? { ...input, targets: [target] } : input);

/** The odds of some tiles, a few at a time. The asking stops when the tiles leave the screen. */
export function useTileOdds(tiles: readonly SpellTile[], enabled: boolean) {
  const { id, table } = useCampaign();
  const inputs = tiles
    .filter(({ obstacle, outOfReach }) => !obstacle && !outOfReach)
    .slice(0, MOST_TILES)
    .map(inputOf);
  const { data, isPlaceholderData, isPending } = useQuery({
    queryKey: ['campaign', id, 'tile odds', inputs, table.version],
    async queryFn({ signal }) {
      const found: Record<string, TileOdds | undefined> = {};
      for (let at = 0; at < inputs.length; at += AT_ONCE) {
        const body = { inputs: inputs.slice(at, at + AT_ONCE) };
        const { odds } = await api('POST /api/campaigns/:id/tiles/odds', { params: { id }, body, signal });
        for (const [place, input] of body.inputs.entries()) found[JSON.stringify(input)] = odds[place];
      }
      return found;
    },
    placeholderData: keepPreviousData,
    gcTime: 30_000,
    enabled,
  });
  return { oddsOf: (tile: SpellTile) => data?.[JSON.stringify(inputOf(tile))], busy: isPending || isPlaceholderData };
}
