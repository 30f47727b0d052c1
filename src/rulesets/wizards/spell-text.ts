import {
  type Dice,
  diceIn,
  type Effect,
  formatDice,
  parseDice,
  parseDuration,
  type World,
} from '../../engine/index.ts';
import { isCantrip } from './mage.ts';
import { STANDARD_RANGE } from './options.ts';
import type { Spell } from './records.ts';

// A spell's numbers are kept as people write them. Each reader here gives undefined for what it cannot read.

const PER_LEVEL = /\s*(?:per|a|\/)\s*level$/i;
const STANDARD = /^(?:(\d+)\s*[x×*]?\s*)?std(?:\s*([x×*/])\s*([1-9]\d*))?$/;
const MEASURED = /^(\d+)\s*(?:(feet|foot|ft\.?|')|(yards?|yds?\.?)|(miles?))?$/;
const ARMS_REACH = 5;

/** The range as it is shown. A cantrip with none of its own reaches half the standard range. */
export function rangeText(spell: Spell): string | undefined {
  return spell.range || (isCantrip(spell) ? 'STD/2' : undefined);
}

export function rangeFeet(written: string, world: World): number | undefined {
  const text = written.toLowerCase();
  if (text === 'self') return 0;
  if (text === 'touch') return ARMS_REACH;
  const [standard, times = 1, operator, operand = 1] = STANDARD.exec(text) ?? [];
  if (standard) {
    const feet = world.option(STANDARD_RANGE) * Number(times);
    return operator === '/' ? Math.floor(feet / Number(operand)) : feet * Number(operand);
  }
  const [measured, length, , yards, miles] = MEASURED.exec(text) ?? [];
  if (!measured) return undefined;
  return Number(length) * (miles ? 5280 : yards ? 3 : 1);
}

/** How long a spell stays: some seconds, until something happens, or not at all. */
export type Term = { readonly seconds: number } | Pick<Effect, 'until'> | 'instant';

export function termOf(written: string | undefined, level: number, world: World): Term | undefined {
  if (!written || /^(instant(aneous)?|none|-)$/i.test(written)) return 'instant';
  if (/^permanent$/i.test(written)) return { until: 'dispelled' };
  if (/^until ./i.test(written)) return { until: written.slice('until '.length) };
  const seconds = parseDuration(written.replace(PER_LEVEL, ''), world.units);
  if (seconds === undefined) return undefined;
  return { seconds: PER_LEVEL.test(written) ? seconds * level : seconds };
}

/** The dice of `2d6` or `d6 per level`. */
export function diceOf(written: string, level: number): Dice | undefined {
  const once = diceIn(written.replace(PER_LEVEL, ''));
  if (!once || !PER_LEVEL.test(written)) return once;
  const { terms, bonus } = parseDice(once.notation);
  const scaled = terms.map((term) => ({
    ...term,
    count: term.count * level,
    ...(term.keep && { keep: { ...term.keep, count: term.keep.count * level } }),
  }));
  return diceIn(formatDice({ terms: scaled, bonus: bonus * level }));
}
