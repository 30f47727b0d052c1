import { percentText, sampledChance } from '../../../odds/chance.ts';
import type { Measure } from '../../../odds/measures.ts';
import type { Answer } from '../answer.ts';

export function meanText({ mean, method }: Measure): string {
  return `${method === 'sampled' ? '≈' : ''}${Number(Math.abs(mean) >= 1 ? mean.toFixed(2) : mean.toPrecision(2))}`;
}

/** `exact`, or how the sample can be repeated. */
export function methodText({
  samples,
  seed,
}: {
  readonly samples?: number | undefined;
  readonly seed?: number | undefined;
}): string {
  if (samples === undefined) return 'exact';
  return `sampled from ${samples.toLocaleString('en')} runs${seed === undefined ? '' : `, seed ${seed}`}`;
}

/** What a sample cannot rule out. */
export function unseenText(samples: number): string {
  return `Ranges hold the true chance 95 times in 100. What was never seen may still happen, at ${percentText(sampledChance(0, samples))} each.`;
}

/** What a reader should know. A sweep keeps only the notes that hold throughout, and those on what was left out. */
export function notesOf({ cases, samples }: Answer): string[] {
  const everywhere = (note: string) => cases.every(({ refusal, notes }) => refusal || notes.includes(note));
  const shown = cases.flatMap(({ notes, leftOut }) => [...(leftOut ? [leftOut] : []), ...notes.filter(everywhere)]);
  return [...new Set(shown), ...(samples === undefined ? [] : [unseenText(samples)])];
}
