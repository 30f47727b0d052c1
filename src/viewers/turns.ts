import { hasName } from '../engine/names.ts';
import { turnOrder, whoseTurn } from '../engine/time/turns.ts';
import type { KnownCampaign } from './known-campaign.ts';
import type { TurnsView } from './types.ts';

/** Anyone can see who has fallen, even of those whose wounds they are not told. */
export function isDown({ wholeWorld, ruleSet }: KnownCampaign, name: string): boolean {
  return ruleSet.isDown?.(wholeWorld.creature(name)) ?? false;
}

/**
 * The turn order as a viewer knows it. While someone unseen acts, the turn seems to stay with whoever had it, or at the
 * start of a round to be with whoever will have it, just as if the unseen were not there.
 */
export function turnsView(known: KnownCampaign): TurnsView | undefined {
  const truth = known.wholeWorld;
  const everyone = turnOrder(truth);
  if (!everyone) return undefined;
  const order = everyone.filter((name) => known.world.kindOfCreature(name));
  const current = whoseTurn(truth);
  if (current === undefined || hasName(order, current)) return { order, current };
  const standing = order.filter((name) => !isDown(known, name));
  const earlier = standing.filter((name) => everyone.indexOf(name) < everyone.indexOf(current));
  return { order, current: known.knowledge && (earlier.at(-1) ?? standing[0]) };
}
