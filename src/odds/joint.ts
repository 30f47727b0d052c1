import { InputError } from '../dice/index.ts';
import { type Ratio, ratio } from '../dice/ratio.ts';
import type { Action } from '../engine/action.ts';
import { sameName, suggest } from '../engine/names.ts';
import type { Prepared } from '../engine/prepare.ts';
import type { Chance } from './chance.ts';
import { type Branch, blocksIn, branchesOf } from './consequences.ts';
import { type Effort, EXACT, exactOrSampled, type Method } from './effort.ts';
import { chanceOf } from './measures.ts';
import type { Tallies } from './quiet-table.ts';
import { simulate } from './simulation.ts';
import { Totals } from './totals.ts';
import type { Budget } from './walk.ts';
import { addTo, type Weights } from './weights.ts';

const MOST_ROWS = 20_000;

/** The odds of several events and measures taken together. Each row has a value for each name. */
export type Joint = Method & {
  readonly names: readonly string[];
  readonly rows: readonly (Chance & { readonly values: readonly (string | number)[] })[];
};

/** One combination: what came of each event, the amount of each measure, and its weight. */
export interface Combination {
  readonly results: readonly string[];
  readonly amounts: readonly number[];
  readonly weight: Ratio;
}

/** `names` are events, by id or label, and measures from among `tallied`. The events come first in the answer. */
export function jointOdds(
  prepared: Prepared,
  names: readonly string[],
  tallied: readonly string[],
  effort: Effort = {},
): Joint {
  const all = Object.entries(prepared.action.events ?? {});
  const eventCalled = (name: string) => all.find(([id, { label }]) => sameName(id, name) || sameName(label, name));
  const events = names.map(eventCalled).filter((event) => event !== undefined);
  const measures = names
    .filter((name) => !eventCalled(name))
    .map((name) => {
      const measure = tallied.find((each) => sameName(each, name));
      if (measure !== undefined) return measure;
      throw new InputError(`"${name}" cannot come of this. ${suggest(name, [...all.map(([id]) => id), ...tallied])}`, [
        'together',
      ]);
    });
  const ids = events.map(([id]) => id);
  const { method, combinations } = exactOrSampled<{ method: Method; combinations: Combination[] }>(
    effort,
    (budget) => ({ method: EXACT, combinations: exactCombinations(prepared, ids, measures, budget) }),
    () => sampledCombinations(prepared, ids, measures, effort),
  );
  if (combinations.length > MOST_ROWS) throw new InputError(`That makes over ${MOST_ROWS} combinations.`, ['together']);
  const rows = combinations
    .toSorted(inOrder)
    .map(({ results, amounts, weight }) => ({ values: [...results, ...amounts], ...chanceOf(weight, method) }));
  return { ...method, names: [...events.map(([, { label }]) => label), ...measures], rows };
}

function inOrder(a: Combination, b: Combination): number {
  const gaps = a.amounts.map((amount, index) => amount - (b.amounts[index] ?? 0));
  return a.results.join().localeCompare(b.results.join()) || (gaps.find(Boolean) ?? 0);
}

function resultsOf({ events = {} }: Action, ids: readonly string[], outcome: object): string[] {
  return ids.map((id) => {
    const event = events[id];
    if (event && 'happens' in event) return event.happens(outcome) ? 'yes' : 'no';
    return event?.kinds[event.kindOf(outcome) ?? '']?.label ?? 'none';
  });
}

/** Throws `TooManyOutcomes` past the budget. */
export function exactCombinations(
  prepared: Prepared,
  events: readonly string[],
  measures: readonly string[],
  budget: Budget,
): Combination[] {
  const branches = branchesOf(prepared, budget, measures, events);
  const { pack, unpack } = packing(branches, measures, budget);
  const groups = new Map<string, { results: string[]; branches: Branch[] }>();
  for (const branch of branches) {
    const results = resultsOf(prepared.action, events, branch.outcome);
    const group = groups.get(results.join('\n')) ?? { results, branches: [] };
    groups.set(results.join('\n'), group);
    group.branches.push(branch);
  }
  const totals = new Totals(pack, budget);
  const combinations: Combination[] = [];
  for (const { results, branches } of groups.values()) {
    for (const [packed, weight] of totals.over(branches))
      combinations.push({ results, amounts: unpack(packed), weight });
  }
  return combinations;
}

/** Writes several amounts as the digits of one number, so that adding the numbers adds the amounts. */
function packing(branches: readonly Branch[], measures: readonly string[], budget: Budget) {
  const blocks = blocksIn(branches);
  let nextUnit = 1;
  const digits = measures.map((measure) => {
    const amountIn = ({ tallies }: { tallies: Tallies }) => {
      const amount = tallies.get(measure) ?? 0;
      return Number.isInteger(amount) && amount >= 0 ? amount : budget.giveUp();
    };
    const mostIn = new Map(
      blocks.map((block) => [block, block.reduce((most, way) => Math.max(most, amountIn(way)), 0)]),
    );
    const mostOn = (branch: Branch) =>
      branch.blocks.reduce((sum, block) => sum + (mostIn.get(block) ?? 0), amountIn(branch));
    const digit = {
      measure,
      unit: nextUnit,
      base: branches.reduce((most, branch) => Math.max(most, mostOn(branch)), 0) + 1,
    };
    nextUnit *= digit.base;
    return digit;
  });
  if (!Number.isSafeInteger(nextUnit)) budget.giveUp();
  return {
    pack: (tallies: Tallies) => digits.reduce((sum, { measure, unit }) => sum + (tallies.get(measure) ?? 0) * unit, 0),
    unpack: (packed: number) => digits.map(({ unit, base }) => Math.floor(packed / unit) % base),
  };
}

function sampledCombinations(
  prepared: Prepared,
  events: readonly string[],
  measures: readonly string[],
  effort: Effort,
) {
  const hits: Weights<string> = new Map();
  const { method } = simulate(prepared, effort, (outcome, tallies, times) => {
    const amounts = measures.map((measure) => tallies.get(measure) ?? 0);
    addTo(hits, JSON.stringify({ results: resultsOf(prepared.action, events, outcome), amounts }), ratio(times, 1));
  });
  return { method, combinations: [...hits].map(([text, weight]): Combination => ({ ...JSON.parse(text), weight })) };
}
