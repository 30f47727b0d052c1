import { TooManyOutcomes } from '../dice/index.ts';
import type { Prepared } from '../engine/prepare.ts';
import { type Chance, chanceText, exactChance, sampledChance } from './chance.ts';
import { branchesOf, measuresIn, totalsOf } from './consequences.ts';
import { sampleOutcomes } from './sample.ts';

/** How likely each amount of one consequence is, such as the wounds dealt. */
export interface Measure {
  readonly measure: string;
  readonly method: 'exact' | 'sampled';
  readonly samples?: number;
  readonly mean: number;
  /** Lowest first. A sampled measure lists only the amounts that were seen. */
  readonly amounts: readonly (Chance & { readonly amount: number })[];
}

/** The odds of all that an action tallies: exact if the budget allows, and otherwise sampled. */
export function measureOdds(prepared: Prepared): Measure[] {
  try {
    const branches = branchesOf(prepared);
    return measuresIn(branches).map((measure) => ({
      measure,
      method: 'exact',
      ...spreadOf(totalsOf(branches, measure), exactChance),
    }));
  } catch (error) {
    if (error instanceof TooManyOutcomes) return sampledMeasures(prepared);
    throw error;
  }
}

function sampledMeasures(prepared: Prepared): Measure[] {
  const hitsByMeasure = new Map<string, Map<number, number>>();
  const samples = sampleOutcomes(prepared, (_, { tallies }) => {
    for (const [measure, amount] of tallies) {
      const hits = hitsByMeasure.get(measure) ?? new Map<number, number>();
      hitsByMeasure.set(measure, hits.set(amount, (hits.get(amount) ?? 0) + 1));
    }
  });
  return [...hitsByMeasure].map(([measure, hits]) => {
    const untallied = [...hits.values()].reduce((left, count) => left - count, samples);
    if (untallied > 0) hits.set(0, (hits.get(0) ?? 0) + untallied);
    return { measure, method: 'sampled', samples, ...spreadOf(hits, (count) => sampledChance(count, samples)) };
  });
}

function spreadOf<Weight>(weights: ReadonlyMap<number, Weight>, chanceOf: (weight: Weight) => Chance) {
  const amounts = [...weights].sort(([a], [b]) => a - b).map(([amount, weight]) => ({ amount, ...chanceOf(weight) }));
  return { amounts, mean: amounts.reduce((sum, { amount, probability }) => sum + amount * probability, 0) };
}

/** Measures as a step result gives them: `{ 'Wounds dealt': { 0: '1/2', 3: '1/2' } }`. */
export function byMeasure(measures: readonly Measure[]): Record<string, Record<string, string>> {
  return Object.fromEntries(
    measures.map(({ measure, amounts }) => [
      measure,
      Object.fromEntries(amounts.map((chance) => [chance.amount, chanceText(chance)])),
    ]),
  );
}
