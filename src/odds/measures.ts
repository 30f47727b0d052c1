import { type Ratio, ratio, ZERO } from '../dice/ratio.ts';
import type { Prepared } from '../engine/prepare.ts';
import { type Chance, chanceText, exactChance, opposite, sampledChance } from './chance.ts';
import { branchesOf, measuresIn } from './consequences.ts';
import { type Effort, EXACT, exactOrSampled, type Method } from './effort.ts';
import type { Tallies } from './quiet-table.ts';
import { simulate } from './simulation.ts';
import { Totals } from './totals.ts';

/** How likely each amount of one consequence is, such as the wounds dealt. */
export interface Measure {
  readonly measure: string;
  readonly method: 'exact' | 'sampled';
  readonly samples?: number | undefined;
  readonly seed?: number | undefined;
  /** Set when the amounts are spans of time. */
  readonly unit?: 'minutes';
  readonly mean: number;
  /** When sampled: holds the true mean about 95 times in 100. */
  readonly meanInterval?: readonly [low: number, high: number];
  /** Lowest first. A sampled measure lists only the amounts that were seen. */
  readonly amounts: readonly (Chance & { readonly amount: number })[];
}

/** The odds of all that an action tallies: exact if the budget allows, and otherwise sampled. */
export function measureOdds(prepared: Prepared, effort: Effort = {}): Measure[] {
  return exactOrSampled(
    effort,
    (budget) => {
      const branches = branchesOf(prepared, budget);
      const totalsOf = (name: string) => new Totals((tallies) => tallies.get(name) ?? 0, budget).over(branches);
      return measuresIn(branches).map((name) => measureOf(name, totalsOf(name), EXACT));
    },
    () => {
      const seen = new Histograms();
      const { method } = simulate(prepared, effort, (_, tallies, times) => seen.add(tallies, times));
      return [...seen.weights(method.samples)].map(([name, weights]) => measureOf(name, weights, method));
    },
  );
}

/** A weight as a chance: a sampled weight is a count of samples. */
export function chanceOf(weight: Ratio, { samples }: Pick<Measure, 'samples'>): Chance {
  return samples === undefined ? exactChance(weight) : sampledChance(Number(weight.n), samples);
}

export function measureOf(measure: string, weights: Iterable<readonly [number, Ratio]>, method: Method): Measure {
  const amounts = [...weights]
    .filter(([, weight]) => weight.n > 0n)
    .sort(([a], [b]) => a - b)
    .map(([amount, weight]) => ({ amount, ...chanceOf(weight, method) }));
  const average = (of: (amount: number) => number) =>
    amounts.reduce((sum, { amount, probability }) => sum + of(amount) * probability, 0);
  const mean = average((amount) => amount);
  if (method.samples === undefined) return { measure, ...method, mean, amounts };
  const reach = 1.96 * Math.sqrt(average((amount) => (amount - mean) ** 2) / Math.max(1, method.samples - 1));
  return { measure, ...method, mean, meanInterval: [mean - reach, mean + reach], amounts };
}

/** The chance that a measure comes to anything but nothing. */
export function chanceOfAny({ amounts, samples }: Measure): Chance {
  return opposite(amounts.find(({ amount }) => amount === 0) ?? chanceOf(ZERO, { samples }));
}

/** How often each amount of each measure has been seen. */
export class Histograms {
  private readonly hitsByMeasure = new Map<string, Map<number, number>>();

  add(tallies: Tallies, times = 1): void {
    for (const [measure, amount] of tallies) {
      let hits = this.hitsByMeasure.get(measure);
      if (!hits) {
        hits = new Map();
        this.hitsByMeasure.set(measure, hits);
      }
      hits.set(amount, (hits.get(amount) ?? 0) + times);
    }
  }

  /** A sample that did not tally a measure counts as none of it. */
  weights(samples: number): Map<string, Map<number, Ratio>> {
    const weightsOf = (hits: ReadonlyMap<number, number>) => {
      const untallied = [...hits.values()].reduce((left, count) => left - count, samples);
      const all = new Map(hits).set(0, (hits.get(0) ?? 0) + untallied);
      return new Map([...all].map(([amount, count]) => [amount, ratio(count, 1)]));
    };
    return new Map([...this.hitsByMeasure].map(([measure, hits]) => [measure, weightsOf(hits)]));
  }
}

/** A measure as a step result gives it: `{ 0: '1/2', 3: '1/2' }`. */
export function byAmount({ amounts }: Measure): Record<string, string> {
  return Object.fromEntries(amounts.map((chance) => [chance.amount, chanceText(chance)]));
}

export function byMeasure(measures: readonly Measure[]): Record<string, Record<string, string>> {
  return Object.fromEntries(measures.map((measure) => [measure.measure, byAmount(measure)]));
}
