import { CLOCK, type Named } from '../engine/records.ts';
import { type RecordSource, withChanges } from '../engine/world.ts';
import type { KnownCampaign } from './known-campaign.ts';

/** The records with no fight on, and one caster unhurt, at full power and free of the effects that wear off. */
export function withCasterRested({ ruleSet, source, world }: KnownCampaign, name: string): RecordSource {
  const caster = world.get(ruleSet.casters, name);
  const effects = caster.effects.filter(({ endsAt, endsOn }) => endsAt === undefined && !endsOn?.length);
  const rested = { ...caster, ...ruleSet.whole?.(caster), effects };
  const clock = { name: 'clock', seconds: world.now };
  const changes = new Map<string, Named>([
    [ruleSet.casters.keyOf(name), rested],
    [CLOCK.keyOf(clock.name), clock],
  ]);
  return withChanges(source, changes, ruleSet);
}
