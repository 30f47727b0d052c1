import { type Dice, dice, diceIn, type GameUnits, parseDuration, unitSeconds } from '../../../../engine/index.ts';
import type { Spell } from './spell.ts';

// Reads a spell's ranges, durations and dice as people write them. What is not understood comes back undefined.

export const UNITS: GameUnits = { roundSeconds: 10, turnSeconds: 60 };

function tidy(text: string): string {
  return text.trim().toLowerCase().replace(/\s+/g, ' ');
}

const PER_LEVEL = / ?(?:\/|per) ?(?:caster )?(?:level|lvl)(?: of (?:the )?caster)?$/;
const NOTHING = /^(|-|n\/a|none)$/;

export type Term =
  | { readonly kind: 'instant' }
  | { readonly kind: 'dawn' }
  | { readonly kind: 'until'; readonly until: string }
  | {
      readonly kind: 'timed';
      /** How many units: dice, or as many as the caster's WP. */
      readonly count: Dice | 'wp';
      readonly unitSeconds: number;
      readonly perLevel: boolean;
      readonly untilWounded: boolean;
    };

export function readDuration(written = ''): Term | undefined {
  const text = tidy(written);
  if (NOTHING.test(text) || /^(instant|instantaneous|permanent)$/.test(text)) return { kind: 'instant' };
  if (/^until (the )?(next )?(dawn|sunrise)$/.test(text)) return { kind: 'dawn' };
  if (/^(concentration|(while|as long as) (the )?caster concentrates)$/.test(text))
    return { kind: 'until', until: 'concentration ends' };
  if (text.startsWith('until ')) return { kind: 'until', until: text.slice('until '.length) };

  const bounded = text.replace(/,? or until (?:(?:the )?(?:caster|target|recipient) is )?wounded$/, '');
  const span = bounded.replace(PER_LEVEL, '');
  const shape = { kind: 'timed', perLevel: span !== bounded, untilWounded: bounded !== text } as const;
  const seconds = parseDuration(span, UNITS);
  if (seconds !== undefined) return { ...shape, count: dice('1'), unitSeconds: seconds };
  const [, amount = '', unit = ''] = /^(.+?)\+? (?:game )?([a-z]+\.?)$/.exec(span) ?? [];
  const count = amount === 'wp' ? amount : diceIn(amount);
  const length = unitSeconds(unit, UNITS);
  return count && length ? { ...shape, count, unitSeconds: length } : undefined;
}

export interface Range {
  /** Whether the caster is its target when none is named. */
  readonly self: boolean;
  /** Whether anyone else can be. */
  readonly others: boolean;
  readonly yards?: number;
}

const TOUCH_YARDS = 2;

export function readRange(written = ''): Range | undefined {
  const text = tidy(written);
  if (NOTHING.test(text) || /^(sight|line of sight|hearing|varies)$/.test(text)) return { self: false, others: true };
  if (/^(self|personal|caster)$/.test(text)) return { self: true, others: false };
  const outward = text.replace(/^(self|personal) or /, '');
  const [, number] = /^(\d{1,6})(?: ?(?:yards?|yds?\.?))?$/.exec(outward) ?? [];
  if (outward !== 'touch' && number === undefined) return undefined;
  return { self: outward !== text, others: true, yards: number ? Number(number) : TOUCH_YARDS };
}

/** `D10+3`, or `1D10 at S3`, which is the same. */
export function readDamage(written: string): Dice | undefined {
  return diceIn(
    tidy(written)
      .replace(/ (?:wounds?|w)\b/, '')
      .replace(/ (?:at|@) (?:s|strength) ?(\d+)$/, '+$1'),
  );
}

export function readHits(written: string): { readonly dice: Dice; readonly perLevel: boolean } | undefined {
  const text = tidy(written);
  const count = text.replace(PER_LEVEL, '');
  const rolled = diceIn(count);
  return rolled && { dice: rolled, perLevel: count !== text };
}

/** `D6 skeletons`. */
export function readYield(written: string): { readonly dice: Dice; readonly what: string } | undefined {
  const [, amount = '', what = ''] = /^(\S+) (.+)$/.exec(written) ?? [];
  const rolled = diceIn(amount);
  return rolled && { dice: rolled, what };
}

/** The period that a spell's cost pays for, if it is kept up. */
export function periodSeconds({ per }: Pick<Spell, 'per'>): number | undefined {
  return (per && (unitSeconds(per, UNITS) ?? parseDuration(per, UNITS))) || undefined;
}

/** Whether the cost is for each of several things, such as missiles. */
export function isCounted(spell: Pick<Spell, 'per'>): boolean {
  return !!spell.per && tidy(spell.per) !== 'cast' && periodSeconds(spell) === undefined;
}

/** The fields of a spell that the tool cannot read, and so leaves to the GM. */
export function unreadFields(spell: Spell): ('range' | 'duration' | 'damage' | 'hits' | 'yields')[] {
  return [
    ...(spell.range && !readRange(spell.range) ? (['range'] as const) : []),
    ...(spell.duration && !readDuration(spell.duration) ? (['duration'] as const) : []),
    ...(spell.damage && !NOTHING.test(tidy(spell.damage)) && !readDamage(spell.damage) ? (['damage'] as const) : []),
    ...(spell.hits && !readHits(spell.hits) ? (['hits'] as const) : []),
    ...(spell.yields && !readYield(spell.yields) ? (['yields'] as const) : []),
  ];
}
