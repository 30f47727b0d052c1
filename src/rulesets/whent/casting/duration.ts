import { parseDuration } from '../../../engine/index.ts';

export const ROUND_SECONDS = 10;

export type Lasting =
  | { readonly kind: 'instant' | 'unread' }
  | { readonly kind: 'until'; readonly until: string }
  | { readonly kind: 'timed'; readonly seconds: number }
  /** So long for each `step` by which the target fails its resistance roll. */
  | { readonly kind: 'by-margin'; readonly seconds: number; readonly step: number };

const HELD: Lasting = { kind: 'until', until: 'concentration ends' };

export const isHeld = (lasting: Lasting) => lasting === HELD;

const PER_LEVEL = /\s*(?:\/|\bper\b)\s*(?:(\d{1,3})\s*)?(?:lvls?|levels?|ecl)\.?$/;
const PER_FAILURE = /\s*(?:\/|\bper\b)\s*(\d{1,3})\s*%?\s*fail(?:ure)?\.?$/;
const CONCENTRATING = /\s*\((?:c|concentration)\)$/;

/** How long a spell lasts at a casting level, from its duration as spell lists write it: `1 min/lvl`, `C`, `P`. */
export function lastingOf(duration: string | undefined, ecl: number): Lasting {
  const text = (duration ?? '').trim().toLowerCase().replace(CONCENTRATING, '');
  if (/^([-–—]*|none|instant(aneous)?)$/.test(text)) return { kind: 'instant' };
  if (/^(c|concentration)$/.test(text)) return HELD;
  if (/^(p|permanent)$/.test(text)) return { kind: 'until', until: 'dispelled' };
  const scaled = PER_LEVEL.exec(text) ?? PER_FAILURE.exec(text);
  const each = parseDuration(text.slice(0, scaled?.index), { roundSeconds: ROUND_SECONDS });
  const step = Number(scaled?.[1] ?? 1);
  if (each === undefined || step === 0) return { kind: 'unread' };
  if (PER_FAILURE.test(text)) return { kind: 'by-margin', seconds: each, step };
  const seconds = scaled ? each * Math.floor(ecl / step) : each;
  return seconds > 0 ? { kind: 'timed', seconds } : { kind: 'instant' };
}

/** A duration such as `1 rnd/10 fail` on one target: the nearest whole number of spans, and at least one. */
export function lastingAfter(lasting: Lasting, failedBy: (() => number) | undefined): Lasting {
  if (lasting.kind !== 'by-margin') return lasting;
  if (!failedBy) return { kind: 'until', until: 'the GM ends it' };
  return { kind: 'timed', seconds: lasting.seconds * Math.max(1, Math.round(failedBy() / lasting.step)) };
}

/** A range or area such as `10 ft/level`, worked out for a casting level. Anything else stays as it is written. */
export function scaledText(text: string, ecl: number): string {
  const [, amount, unit] = /^(\d{1,6})([^\d/]*?)\s*(?:\/|\bper\b)\s*(?:lvl|level|ecl)$/i.exec(text.trim()) ?? [];
  return amount === undefined ? text : `${Number(amount) * ecl}${unit}`;
}

export function durationWarnings(duration: string | undefined): string[] {
  return lastingOf(duration, 1).kind === 'unread' ? [`The clock cannot track the duration "${duration}".`] : [];
}
