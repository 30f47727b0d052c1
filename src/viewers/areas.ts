import { areasIn } from '../effects/areas.ts';
import type { Effect } from '../engine/lasting.ts';
import type { LastingArea } from '../map/view.ts';
import type { KnownCampaign } from './known-campaign.ts';

const UNNAMED = 'A spell';

/** A stranger's area is secret until the GM shows it, or one of the party stands in it and so feels it. */
function nameFor({ knowledge }: KnownCampaign, bearer: string, effect: Effect): string | undefined {
  const { name, area, noteShown, running } = effect;
  if (!knowledge || knowledge.seesNumbersOf(bearer)) return name;
  if (area?.follows && !knowledge.sees(bearer)) return undefined;
  if (noteShown) return name;
  return running?.inside?.some((each) => knowledge.seesNumbersOf(each)) ? UNNAMED : undefined;
}

/** The lasting areas and zones that a viewer can see on the map. */
export function areasOnMap(known: KnownCampaign): LastingArea[] {
  const truth = known.wholeWorld;
  const areas = areasIn(truth).flatMap(({ bearer, effect }): LastingArea[] => {
    const { centre, yards, follows } = effect.area ?? {};
    const from = follows ? truth.ruleSet.map?.squareOf?.(bearer, truth) && bearer : centre;
    const name = nameFor(known, bearer, effect);
    return from !== undefined && yards !== undefined && name !== undefined ? [{ name, from, yards }] : [];
  });
  // Their stored order would tell who cast them.
  return areas.sort((a, b) => b.yards - a.yards || `${a.name} ${a.from}`.localeCompare(`${b.name} ${b.from}`));
}
