import { type Dice, dice, InputError, TooManyOutcomes, within } from '../../dice/index.ts';
import { add, type Ratio, ratio, subtract, ZERO } from '../../dice/ratio.ts';
import { type Effort, EXACT, exactOrSampled, type Method } from '../../odds/effort.ts';
import { chanceOf, measureOf } from '../../odds/measures.ts';
import { Sampler } from '../../odds/sample.ts';
import { addTo, type Weights } from '../../odds/weights.ts';
import type { Finding } from '../answer.ts';
import type { QuestionOf } from '../question.ts';

const MOST_TOTALS = 10_000;

export function findDice({ notation, atLeast, atMost, set, vary }: QuestionOf<'dice'>, effort: Effort): Finding {
  if (set ?? vary?.length) throw new InputError('Plain dice have nothing to set or vary.');
  const kind = within(['notation'], () => dice(notation));
  const { weights, method } = exactOrSampled(
    effort,
    () => exactTotals(kind),
    () => sampledTotals(kind, effort),
  );
  const chanceThat = (label: string, holds: (total: number) => boolean) => {
    const weight = [...weights].reduce((sum: Ratio, [total, each]) => (holds(total) ? add(sum, each) : sum), ZERO);
    return { label, ...chanceOf(weight, method) };
  };
  const between = (total: number) => total >= (atLeast ?? -Infinity) && total <= (atMost ?? Infinity);
  const bounds = [atLeast !== undefined && `at least ${atLeast}`, atMost !== undefined && `at most ${atMost}`].filter(
    Boolean,
  );
  const chances = bounds.length > 0 ? [chanceThat(`A total of ${bounds.join(' and ')}`, between)] : [];
  return { chances, measures: [measureOf('Total', weights, method)], leading: 1, notes: [], samples: method.samples };
}

interface Totals {
  readonly weights: Weights<number>;
  readonly method: Method;
}

function exactTotals(kind: Dice): Totals {
  const weights: Weights<number> = new Map();
  for (const { min, max, atMost } of kind.spreads()) {
    for (let total = min; total <= max; total++) {
      const weight = subtract(atMost(total), atMost(total - 1));
      if (weight.n > 0n) addTo(weights, total, weight);
      if (weights.size > MOST_TOTALS) throw new TooManyOutcomes();
    }
  }
  return { weights, method: EXACT };
}

function sampledTotals(kind: Dice, effort: Effort): Totals {
  const sampler = new Sampler(effort);
  const hits = new Map<number, number>();
  const method = sampler.repeat(() => {
    const { total } = kind.read(sampler.nextFace);
    hits.set(total, (hits.get(total) ?? 0) + 1);
    if (hits.size > 10 * MOST_TOTALS)
      throw new InputError('These dice have too many totals to list. Take fewer samples.');
  });
  return { weights: new Map([...hits].map(([total, count]) => [total, ratio(count, 1)])), method };
}
