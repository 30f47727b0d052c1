import { add, multiply, ONE, type Ratio, ZERO } from '../dice/ratio.ts';
import { type Intent, prepare } from '../engine/prepare.ts';
import type { RuleSet } from '../engine/rule-set.ts';
import { type Changes, type RecordSource, withChanges } from '../engine/world.ts';
import { chanceText, exactChance } from './chance.ts';
import { addTo } from './consequences.ts';
import { eventsIn } from './events.ts';
import { eachOutcome, OddsTable } from './odds-table.ts';
import { Budget } from './walk.ts';

const HORIZON = 100;

interface State {
  readonly changes: Changes;
  /** The chance of being here with each count of successes. */
  readonly counts: Map<number, Ratio>;
}

/** The chance of each count of successes, repeating an action until it is refused, could halt, or `times` is up. */
export function forecast(ruleSet: RuleSet, source: RecordSource, intent: Intent, times = HORIZON) {
  const budget = new Budget();
  const finished = new Map<number, Ratio>();
  let states: State[] = [{ changes: new Map(), counts: new Map([[0, ONE]]) }];
  for (let attempt = 0; attempt < times && states.length > 0; attempt++) {
    const next = new Map<string, State>();
    for (const state of states) {
      const moves = movesFrom(ruleSet, withChanges(source, state.changes, ruleSet), intent, budget);
      if (!moves) for (const [count, chance] of state.counts) addTo(finished, count, chance);
      for (const move of moves ?? []) {
        const changes = new Map([...state.changes, ...move.changes]);
        const key = JSON.stringify([...changes]);
        const after = next.get(key) ?? { changes, counts: new Map<number, Ratio>() };
        next.set(key, after);
        for (const [count, chance] of state.counts)
          addTo(after.counts, count + move.won, multiply(chance, move.chance));
      }
    }
    states = [...next.values()];
  }
  let unfinished = ZERO;
  for (const [count, chance] of states.flatMap(({ counts }) => [...counts])) {
    addTo(finished, count, chance);
    unfinished = add(unfinished, chance);
  }
  const successes = Object.fromEntries(
    [...finished].map(([count, chance]) => [count, chanceText(exactChance(chance))]),
  );
  return { successes, unfinished: exactChance(unfinished) };
}

function movesFrom(ruleSet: RuleSet, source: RecordSource, intent: Intent, budget: Budget) {
  const prepared = prepare(ruleSet, source, intent);
  if (prepared.refusals.length > 0) return undefined;
  const halting = Object.entries(prepared.action.events ?? {}).filter(([, event]) => 'halts' in event && event.halts);
  const moves: { changes: Changes; chance: Ratio; won: number }[] = [];
  let halts = false;
  eachOutcome(
    prepared,
    (walk) => new OddsTable(prepared, walk),
    (outcome, { changes, chance }) => {
      const events = eventsIn(prepared.action, outcome);
      halts ||= halting.some(([id]) => events.includes(id));
      moves.push({ changes, chance, won: events.includes('success') ? 1 : 0 });
    },
    budget,
  );
  return halts ? undefined : moves;
}
