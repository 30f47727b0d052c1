import { TooManyOutcomes } from '../dice/index.ts';
import { Budget } from './walk.ts';

/** How hard to work at a question. With nothing set, the answer comes within about a second. */
export interface Effort {
  /** Samples even where the exact answer is in reach. */
  readonly simulate?: boolean | undefined;
  /** How many samples to take, if it comes to that. Left out, as many as are quick, up to 10,000. */
  readonly samples?: number | undefined;
  readonly seed?: number | undefined;
  /** How much work an exact answer may take, if less than usual. */
  readonly work?: number | undefined;
  /** Told now and then what share of the samples is done. It cancels the work by throwing. */
  readonly onProgress?: ((share: number) => void) | undefined;
}

export interface Sampled {
  readonly method: 'sampled';
  readonly samples: number;
  readonly seed: number;
}

/** Whether an answer is exact and, if not, what it takes to repeat it. */
export type Method = Sampled | { readonly method: 'exact'; readonly samples?: undefined; readonly seed?: undefined };

export const USUAL_SEED = 1;
export const EXACT: Method = { method: 'exact' };

export function exactOrSampled<T>(effort: Effort, exact: (budget: Budget) => T, sampled: () => T): T {
  if (effort.simulate) return sampled();
  try {
    return exact(new Budget(effort.work));
  } catch (error) {
    if (error instanceof TooManyOutcomes) return sampled();
    throw error;
  }
}
