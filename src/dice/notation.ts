import { InputError } from './errors.ts';
import { type DiceModifiers, formatModifiers, withModifiers } from './modifiers.ts';

export const MOST_DICE = 200;
const MOST_SIDES = 1_000;
const LARGEST_NUMBER = 1_000_000;
const LONGEST_NOTATION = 200;

/** `count` dice of `sides`, summed and multiplied by `times`, which is negative for a subtracted term. */
export interface DiceTerm extends DiceModifiers {
  readonly count: number;
  readonly sides: number;
  readonly times: number;
}

export interface DiceExpression {
  readonly terms: readonly DiceTerm[];
  readonly bonus: number;
}

const TERM =
  /^([+-]?)(?:(\d+)[x×*])?(?:(\d*) ?d(\d+|%)((?: ?(?:[kdp!e]|ie|oe|adv|x(?!\d))[^×*]*?)?)|(\d+))(?:[x×*](\d+))?$/;

/**
 * Reads dice as rule texts write them: `D6`, `2D6`, `d3`, `3d10–6`, `4D4+1`, `D6 × 10`, `d%` or a plain number.
 * It also reads them as dice bots do: `4d6kh3`, `d10!`, `d100oe`.
 */
export function parseDice(text: string): DiceExpression {
  if (text.length > LONGEST_NOTATION) throw new InputError(`Dice notation has at most ${LONGEST_NOTATION} characters.`);
  const tidy = text
    .toLowerCase()
    .replace(/[–—−]/g, '-')
    .replace(/\s+/g, ' ')
    .replace(/^open[- ]?ended (.*?d(?:100|%))| ?\(?open[- ]?ended\)?/, '$1oe')
    .replace(/ ?([-+x×*]) ?/g, '$1')
    .trim();
  const terms: DiceTerm[] = [];
  let bonus = 0;
  for (const part of tidy.split(/(?=[+-])/)) {
    const match = TERM.exec(part);
    if (!match)
      throw new InputError(`"${text}" is not dice notation. Write it like 2D6, 3d10-6, 4d6kh3, d10! or d100oe.`);
    const [, sign, before, count, sides, modifiers, constant, after] = match;
    const times = (sign === '-' ? -1 : 1) * Number(before ?? 1) * Number(after ?? 1);
    if (sides === undefined) bonus += times * Number(constant);
    else {
      const die = { count: Number(count || 1), sides: sides === '%' ? 100 : Number(sides) };
      terms.push({ ...(modifiers ? withModifiers(modifiers, die, text) : die), times });
    }
  }
  checkLimits(text, { terms, bonus });
  return { terms, bonus };
}

function checkLimits(text: string, { terms, bonus }: DiceExpression): void {
  if (terms.reduce((sum, term) => sum + term.count, 0) > MOST_DICE) {
    throw new InputError(`"${text}" rolls too many dice: the limit is ${MOST_DICE}.`);
  }
  if (terms.some(({ sides }) => sides < 1 || sides > MOST_SIDES)) {
    throw new InputError(`"${text}" has an impossible die: a die has 1 to ${MOST_SIDES} sides.`);
  }
  if (![bonus, ...terms.map((term) => term.times)].every((number) => Math.abs(number) <= LARGEST_NUMBER)) {
    throw new InputError(`"${text}" has a number above ${LARGEST_NUMBER}.`);
  }
}

/** The usual spelling of an expression, such as `3d10-6`. */
export function formatDice({ terms, bonus }: DiceExpression): string {
  const parts = terms.map((term) => {
    const { count, sides, times } = term;
    const factor = Math.abs(times) === 1 ? '' : `×${Math.abs(times)}`;
    return `${times < 0 ? '-' : '+'}${count === 1 ? '' : count}d${sides}${formatModifiers(term)}${factor}`;
  });
  if (bonus !== 0 || terms.length === 0) parts.push(bonus < 0 ? `${bonus}` : `+${bonus}`);
  return parts.join('').replace(/^\+/, '');
}
