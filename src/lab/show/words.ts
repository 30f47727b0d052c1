import { formatDuration, MINUTE } from '../../engine/time/durations.ts';
import { percentText, sampledChance } from '../../odds/chance.ts';
import type { Measure } from '../../odds/measures.ts';
import type { Answer } from '../answer.ts';

/** `7`, or for a span of time `3 h 5 min`. */
export function quantityText(amount: number, { unit }: Pick<Measure, 'unit'>): string {
  if (!unit) return `${Number(Math.abs(amount) >= 1 ? amount.toFixed(2) : amount.toPrecision(2))}`;
  const span = formatDuration(amount < 1 ? Math.round(amount * MINUTE) : Math.round(amount) * MINUTE);
  return span
    .replace(/hours?/, 'h')
    .replace(/minutes?/, 'min')
    .replace(/seconds?/, 's');
}

export function meanText(measure: Measure): string {
  return `${measure.method === 'sampled' ? '≈' : ''}${quantityText(measure.mean, measure)}`;
}

/** A measure's name where its amounts stand as bare numbers. */
export const nameWithUnit = ({ measure, unit }: Measure) => (unit ? `${measure} (${unit})` : measure);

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
