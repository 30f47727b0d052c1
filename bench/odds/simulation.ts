import { DiceRoll } from '@dice-roller/rpg-dice-roller';
import { prepare } from '../../src/engine/prepare.ts';
import { type EventOdds, eventOdds } from '../../src/odds/events.ts';
import { campaignOf, type Workload } from './workload.ts';

const CASTS = 10_000;
const CASTING_NUMBER = 22;

function peerSuccesses(): number {
  let successes = 0;
  for (let cast = 0; cast < CASTS; cast++) if (new DiceRoll('4d10').total >= CASTING_NUMBER) successes += 1;
  return successes;
}

/** Ours are casts with every curse rolled, and applied once for each way that it goes. The peer only rolls the four dice. */
export async function simulation(): Promise<Workload<EventOdds, number>> {
  const campaign = await campaignOf({
    ruleset: 'wfrp2e',
    spells: [{ name: 'Flare', castingNumber: CASTING_NUMBER }],
    casters: [{ name: 'Gerd', magic: 4, profile: { wp: 55 }, spells: ['Flare'] }],
  });
  const intent = { action: 'cast', input: { caster: 'Gerd', spell: 'Flare', dice: 4 } };
  return {
    name: 'simulation',
    peer: 'rpg-dice-roller',
    target: 5,
    // Five standard deviations of the gap between two such samples.
    tolerance: 0.035,
    ours: () => eventOdds(prepare(campaign.ruleSet, campaign.source(), intent), { simulate: true, samples: CASTS }),
    theirs: peerSuccesses,
    readOurs: ({ chances }) =>
      new Map([['success', chances.find(({ event }) => event === 'success')?.probability ?? 0]]),
    readTheirs: (successes) => new Map([['success', successes / CASTS]]),
  };
}
