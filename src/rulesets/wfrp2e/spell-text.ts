// Reads the parts of a spell that people write as text. What cannot be understood is undefined, never a guess.
import { cached, diceIn, formatDice, parseDice, parseDuration, unitSeconds } from '../../engine/index.ts';
import type { Written } from './records/schemas.ts';
import type { Spell } from './records/spells.ts';

export const UNITS = { roundSeconds: 10 };
const YARDS_A_SQUARE = 2;
const YARDS_A_MILE = 1760;
const MAGIC = /\bmag(?:ic)?\b/g;

export const tidy = cached((written: Written) => String(written).toLowerCase().replace(/\s+/g, ' ').trim());

/** Remembers what a reader makes of each text, since the odds read a curse's text on every path. */
function remembered<T>(read: (written: Written, magic: number) => T): typeof read {
  const atMagic = cached((magic: number) => cached((written: Written) => read(written, magic)));
  return (written, magic) => atMagic(magic)(written);
}

/** Whether a field says anything: spreadsheets fill their empty cells in many ways. */
export function isGiven(written: Written | undefined): written is Written {
  return written !== undefined && !/^(|[-–—]|none|n\/a|no)$/.test(tidy(written));
}

/** Dice notation for a number such as `3`, `Mag` or `1d10 + Mag`. */
export const readAmount = remembered((written, magic) => diceIn(tidy(written).replace(MAGIC, String(magic)))?.notation);

export type Range = 'self' | 'touch' | 'sight' | number;

/** A number is in yards. */
function readRange(written: Written): Range | undefined {
  const text = tidy(written);
  if (/^(self|you|yourself|personal|caster)$/.test(text)) return 'self';
  if (/^touch(ed)?$/.test(text)) return 'touch';
  if (/^(line of )?sight$/.test(text)) return 'sight';
  const [, number, unit = 'yards'] = /^(\d{1,7}(?:\.\d+)?) ?([a-z]+)?\.?(?: ?\(\d+ squares?\))?$/.exec(text) ?? [];
  if (number === undefined) return undefined;
  if (/^(yards?|yds?|y)$/.test(unit)) return Number(number);
  if (/^(squares?|sq)$/.test(unit)) return Number(number) * YARDS_A_SQUARE;
  return /^miles?$/.test(unit) ? Number(number) * YARDS_A_MILE : undefined;
}

/** Undefined if the spell gives no range, or one that cannot be understood. */
export function rangeOf({ range, touch }: Spell): Range | undefined {
  if (touch) return 'touch';
  return isGiven(range) ? readRange(range) : undefined;
}

export interface Span {
  /** Dice notation for how many units. */
  readonly count: string;
  readonly unitSeconds: number;
}

/** A span such as `1 minute`, `1d10 rounds`, `Mag hours` or `1 hour per Magic`. */
export const readSpan = remembered((written, magic): Span | undefined => {
  const [, text = '', perMagic] = /^(.*?)( ?(?:per|\/|x|×) ?mag(?:ic)?(?: point)?)?$/.exec(tidy(written)) ?? [];
  const times = perMagic ? magic : 1;
  const seconds = parseDuration(text, UNITS);
  if (seconds !== undefined) return { count: '1', unitSeconds: seconds * times };
  const [, amount = '', unit = ''] = /^(.+) (\S+)$/.exec(text) ?? [];
  const [count, length] = [readAmount(amount, magic), unitSeconds(unit, UNITS)];
  return count === undefined || length === undefined ? undefined : { count, unitSeconds: length * times };
});

/** A duration that needs no tracking. */
export function isInstant(written: Written): boolean {
  return /^(instant(aneous)?|immediate|permanent)$/.test(tidy(written));
}

/** What ends a duration such as `until dispelled`. */
export function readUntil(written: Written): string | undefined {
  return /^until (.+)$/.exec(tidy(written))?.[1];
}

/** Dice notation for healing such as `1d10 + Mag` or `1 per half action`. */
export function readHealing(written: Written, magic: number, halfActions: number): string | undefined {
  const [, each] = /^(\d{1,3}) per half action$/.exec(tidy(written)) ?? [];
  return each === undefined ? readAmount(written, magic) : String(Number(each) * halfActions);
}

export interface Damage {
  /** The dice of each hit, when they are not the usual d10. */
  readonly dice?: string;
  readonly rating: number;
  /** Set by a text such as `4 x Mag`, which gives the number of hits as well. */
  readonly hits?: number;
}

export function readDamage(written: Written, magic: number): Damage | undefined {
  const text = tidy(written).replace(/^damage /, '');
  const repeated = /^(\d{1,3}) ?[x×*] ?mag(?:ic)?$/.exec(text) ?? /^mag(?:ic)? ?[x×*] ?d?(\d{1,3})$/.exec(text);
  if (repeated) return { rating: Number(repeated[1]), hits: magic };
  const amount = readAmount(text, magic);
  if (amount === undefined) return undefined;
  const { terms, bonus } = parseDice(amount);
  return terms.length === 0 ? { rating: bonus } : { dice: formatDice({ terms, bonus: 0 }), rating: bonus };
}

export interface Hits {
  readonly count: string;
  readonly least: number;
}

/** A number of hits such as `2`, `Mag` or `1d10, at least Mag`. */
export function readHits(written: Written, magic: number): Hits | undefined {
  const [rolled = '', floor = '1'] = tidy(written)
    .replace(/[(),]/g, '')
    .split(/ (?:at least|minimum|min) /);
  const [count, least] = [readAmount(rolled, magic), Number(readAmount(floor, magic))];
  return count === undefined || Number.isNaN(least) ? undefined : { count, least };
}
