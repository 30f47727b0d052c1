import { counted } from '../words.ts';

export const MINUTE = 60;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;
export const WEEK = 7 * DAY;
export const MONTH = 30 * DAY;
export const YEAR = 365 * DAY;

/** The units whose length depends on the game. */
export interface GameUnits {
  readonly roundSeconds: number;
  /** A turn is a round, if this is left out. */
  readonly turnSeconds?: number;
}

const FIXED_UNITS: readonly (readonly [RegExp, number])[] = [
  [/^(s|secs?|seconds?)$/, 1],
  [/^(m|mins?|minutes?)$/, MINUTE],
  [/^(h|hrs?|hours?)$/, HOUR],
  [/^(d|days?)$/, DAY],
  [/^(w|wks?|weeks?)$/, WEEK],
  [/^(mo|months?)$/, MONTH],
  [/^(y|yrs?|years?)$/, YEAR],
];

/** The length of a unit of time, however it is spelt. */
export function unitSeconds(word: string, { roundSeconds, turnSeconds }: GameUnits): number | undefined {
  const unit = word.trim().toLowerCase().replace(/\.$/, '');
  if (/^(r|rds?|rnds?|rounds?)$/.test(unit)) return roundSeconds;
  if (/^turns?$/.test(unit)) return turnSeconds ?? roundSeconds;
  return FIXED_UNITS.find(([spelling]) => spelling.test(unit))?.[1];
}

const SPAN = /(\d{1,9}(?:\.\d+)?|an?(?= )|one) *([a-z]+\.?)(?:,| and\b| )*/gy;

/** Seconds in a span such as `1 round`, `2 Hours` or `1h 30m`. Anything else is undefined, never a guess. */
export function parseDuration(text: string, units: GameUnits): number | undefined {
  const tidy = text.trim().toLowerCase().replace(/\s+/g, ' ');
  // `1d10 rounds` is dice, and not a day and ten rounds.
  if (/\dd\d/.test(tidy)) return undefined;
  let seconds = 0;
  let read = 0;
  for (const [whole, count = '', unit = ''] of tidy.matchAll(SPAN)) {
    const length = unitSeconds(unit, units);
    if (length === undefined) return undefined;
    seconds += (/^\d/.test(count) ? Number(count) : 1) * length;
    read += whole.length;
  }
  return read > 0 && read === tidy.length ? Math.round(seconds) : undefined;
}

/** A span in words, such as `1 hour 30 minutes`. With `units`, a span under a minute is told in rounds. */
export function formatDuration(seconds: number, units?: GameUnits): string {
  if (units && seconds > 0 && seconds < MINUTE && seconds % units.roundSeconds === 0) {
    return counted(seconds / units.roundSeconds, 'round');
  }
  const parts = [
    [Math.floor(seconds / DAY), 'day'],
    [Math.floor((seconds % DAY) / HOUR), 'hour'],
    [Math.floor((seconds % HOUR) / MINUTE), 'minute'],
    [seconds % MINUTE, 'second'],
  ] as const;
  const words = parts.filter(([count]) => count > 0).map(([count, unit]) => counted(count, unit));
  return words.join(' ') || '0 seconds';
}

export function formatTimeOfDay(seconds: number): string {
  return `${twoDigits((seconds % DAY) / HOUR)}:${twoDigits((seconds % HOUR) / MINUTE)}`;
}

function twoDigits(value: number): string {
  return String(Math.floor(value)).padStart(2, '0');
}

const HOURS_OF_DAY: Readonly<Record<string, number>> = {
  ...{ dawn: 6, sunrise: 6, daybreak: 6, morning: 6, noon: 12, midday: 12 },
  ...{ dusk: 18, sunset: 18, sundown: 18, nightfall: 18, midnight: 0 },
};

/** Seconds after midnight for a time such as `06:30` or `dawn`. */
export function parseTimeOfDay(text: string): number | undefined {
  const time = text
    .trim()
    .toLowerCase()
    .replace(/^(the )?(next )?/, '');
  if (Object.hasOwn(HOURS_OF_DAY, time)) return (HOURS_OF_DAY[time] ?? 0) * HOUR;
  const match = /^([01]?\d|2[0-3])[:.]([0-5]\d)$/.exec(time);
  return match ? Number(match[1]) * HOUR + Number(match[2]) * MINUTE : undefined;
}

/** The next reading of the clock, after `now`, at which it is a given time of day. */
export function nextTimeOfDay(now: number, secondsAfterMidnight: number): number {
  return now + ((secondsAfterMidnight - (now % DAY) + DAY - 1) % DAY) + 1;
}
