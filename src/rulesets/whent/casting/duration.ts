import { parseDuration } from '../../../engine/index.ts';

export const ROUND_SECONDS = 10;

export type Lasting =
  | { readonly kind: 'instant' | 'unread' }
  | { readonly kind: 'until'; readonly until: string }
  | { readonly kind: 'timed'; readonly seconds: number };

const HELD: Lasting = { kind: 'until', until: 'concentration ends' };

export const isHeld = (lasting: Lasting) => lasting === HELD;

const PER_LEVEL = /\s*(?:\/|\bper\b)\s*(?:(\d{1,3})\s*)?(?:lvls?|levels?|ecl)\.?$/;
const CONCENTRATING = /\s*\((?:c|concentration)\)$/;

/** How long a spell lasts at a casting level, from its duration as spell lists write it: `1 min/lvl`, `C`, `P`. */
export function lastingOf(duration: string | undefined, ecl: number): Lasting {
  const text = (duration ?? '').trim().toLowerCase().replace(CONCENTRATING, '');
  if (/^([-–—]*|none|instant(aneous)?)$/.test(text)) return { kind: 'instant' };
  if (/^(c|concentration)$/.test(text)) return HELD;
  if (/^(p|permanent)$/.test(text)) return { kind: 'until', until: 'dispelled' };
  const scaled = PER_LEVEL.exec(text);
  const each = parseDuration(text.slice(0, scaled?.index), { roundSeconds: ROUND_SECONDS });
  const step = Number(scaled?.[1] ?? 1);
  if (each === undefined || step === 0) return { kind: 'unread' };
  const seconds = scaled ? each * Math.floor(ecl / step) : each;
  return seconds > 0 ? { kind: 'timed', seconds } : { kind: 'instant' };
}

/** A range or area such as `10 ft/level`, worked out for a casting level. Anything else stays as it is written. */
export function scaledText(text: string, ecl: number): string {
  const [, amount, unit] = /^(\d{1,6})([^\d/]*?)\s*(?:\/|\bper\b)\s*(?:lvl|level|ecl)$/i.exec(text.trim()) ?? [];
  return amount === undefined ? text : `${Number(amount) * ecl}${unit}`;
}

export function durationWarnings(duration: string | undefined): string[] {
  return lastingOf(duration, 1).kind === 'unread' ? [`The clock cannot track the duration "${duration}".`] : [];
}
