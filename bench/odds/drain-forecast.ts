import { Die } from 'dice-pool-calc';
import { type Forecast, forecast } from '../../src/odds/forecast.ts';
import { campaignOf, type Workload } from './workload.ts';

const WILL_POWER = 65;
const COST = 4;
const COLLAPSE_UNDER = 20;

/** A state is a bare number: 128 times the successes so far, plus the Will Power left. */
function peerForecast(): Die<number> {
  const d100 = Die.d(100);
  const tests = new Map<number, Die<boolean>>();
  const testAt = (willPower: number) => {
    // A level 1 spell gets +5 for each power level above the first.
    const target = willPower + 5 * Math.min(3, Math.max(0, Math.ceil(willPower / 10) - 4));
    const test = tests.get(willPower) ?? d100.interpret((roll) => roll <= target);
    tests.set(willPower, test);
    return test;
  };
  const goesOn = (state: number) => (state & 127) - COST >= COLLAPSE_UNDER;
  let states = Die.singleOutcome(WILL_POWER);
  while (states.outcomes.some((_, state) => goesOn(state))) {
    states = states.reroll((state) =>
      goesOn(state)
        ? testAt(state & 127).interpret((passed) => (passed ? state + 128 - COST : state - COST / 2))
        : Die.singleOutcome(state),
    );
  }
  return states.interpret((state) => state >> 7);
}

export async function drainForecast(): Promise<Workload<Forecast, Die<number>>> {
  const campaign = await campaignOf({
    ruleset: 'magick',
    options: { altCasting: true },
    spells: [{ name: 'Ember', type: 'battle', level: 1, cost: COST }],
    casters: [{ name: 'Ada', career: 'wizard', rank: 4, profile: { wp: WILL_POWER }, spells: ['Ember'] }],
  });
  return {
    name: 'drain-forecast',
    peer: 'dice-pool-calc',
    target: 1,
    tolerance: 1e-9,
    ours: () =>
      forecast(campaign.ruleSet, campaign.source(), { action: 'cast', input: { caster: 'Ada', spell: 'Ember' } }),
    theirs: peerForecast,
    readOurs: ({ measures: [successes] }) =>
      new Map(successes?.amounts.map(({ amount, probability }) => [`${amount}`, probability])),
    readTheirs: ({ outcomes }) => new Map([...outcomes].map(([successes, chance]) => [`${successes}`, chance])),
  };
}
