import { KnownCampaign } from './known-campaign.ts';

/**
 * The campaign for something that the GM hands out: as the player of one creature knows it or, with none, as everyone
 * does. Anyone but the GM keeps their own view.
 */
export function forHandingOut(known: KnownCampaign, creature?: string): KnownCampaign {
  if (known.knowledge) return known;
  if (creature === undefined) return new KnownCampaign(known.campaign, { role: 'display' });
  const { name } = known.world.creature(creature);
  return new KnownCampaign(known.campaign, { role: 'player', name, creatures: [name] });
}
