// What may follow a die in notation, in the spellings of Roll20, Foundry, Avrae and Dice Maiden.
import { InputError } from './errors.ts';

export interface DiceModifiers {
  /** Only so many of the dice count. */
  readonly keep?: { readonly count: number; readonly end: 'highest' | 'lowest' };
  /** A die that shows this or more is rolled again and added, for as long as it does. */
  readonly explodesFrom?: number;
  /** A first face of 1 to 5 has an exploding die taken from it. */
  readonly opensDown?: boolean;
  /** Set if only that end is open, so that a high first face stands. */
  readonly staysOnHigh?: boolean;
}

export const OPEN_LOW = 5;
const OPEN_HIGH = 96;

const KEEP = /^(k|d|p)([hl]?)(\d*)$/;
const EXPLODE = /^(!!?|i?e|x)(?:(>=|>|=)?(\d+))?$/;
const PART = /oe[hl]?|adv|dis|[kdp][hl]?\d*|(?:!!?|i?e|x)(?:[>=]*\d+)?|./g;

interface Die {
  readonly count: number;
  readonly sides: number;
}

function keepOf(part: string, { count }: Die): DiceModifiers | string {
  const [, verb, side, digits] = KEEP.exec(part) ?? [];
  if (!side && !digits && verb !== 'k') return 'is not dice notation. Write it like 4d6kh3.';
  const number = Number(digits || 1);
  const kept = verb === 'k' ? number : count - number;
  if (kept < 1 || kept > count) return `cannot keep ${kept} of ${count} dice.`;
  const isLowest = side === (verb === 'k' ? 'l' : 'h');
  return kept === count ? {} : { keep: { count: kept, end: isLowest ? 'lowest' : 'highest' } };
}

function explosionOf(part: string, { sides }: Die): DiceModifiers | string {
  const [, mark, comparison, digits] = EXPLODE.exec(part) ?? [];
  // Roll20 reads `!>9` as 9 or more, and others as 10. Bots differ on `e5` in the same way.
  const isClear = !digits || comparison === '>=' || (comparison === '>' ? mark === 'x' : Number(digits) === sides);
  if (!isClear)
    return `means different things to different dice bots. Write d${sides}!>=N, with the lowest face that explodes.`;
  const from = digits ? Number(digits) + (comparison === '>' ? 1 : 0) : sides;
  if (from > sides) return 'explodes on a face that the die does not have.';
  return from * 2 > sides + 1 ? { explodesFrom: from } : 'explodes too often: at most half of the faces may.';
}

function openEndsOf(part: string, { sides }: Die): DiceModifiers | string {
  if (sides !== 100) return 'is open-ended, which only a d100 can be.';
  return {
    explodesFrom: OPEN_HIGH,
    ...(part !== 'oeh' && { opensDown: true }),
    ...(part === 'oel' && { staysOnHigh: true }),
  };
}

/** A die with what is written after it. `text` is the whole notation, for messages. */
export function withModifiers(written: string, given: Die, text: string): Die & DiceModifiers {
  const fault = (why: string) => new InputError(`"${text}" ${why}`);
  const parts: string[] = written.replaceAll(' ', '').match(PART) ?? [];
  const hasEdge = given.count === 1 && parts.some((part) => part === 'adv' || part === 'dis');
  const die = hasEdge ? { ...given, count: 2 } : given;
  let modifiers: DiceModifiers = {};
  for (const each of parts) {
    const part = hasEdge ? each.replace('adv', 'kh').replace('dis', 'kl') : each;
    const read = part.startsWith('oe') ? openEndsOf : KEEP.test(part) ? keepOf : EXPLODE.test(part) && explosionOf;
    const more = read ? read(part, die) : 'is not dice notation. Write it like 2D6, 3d10-6, 4d6kh3, d10! or d100oe.';
    if (typeof more === 'string') throw fault(more);
    if (Object.keys(more).some((key) => key in modifiers)) throw fault('says the same of a die twice.');
    modifiers = { ...modifiers, ...more };
  }
  const isCompound = parts.some((part) => part.startsWith('!!') || part.startsWith('oe'));
  if (modifiers.keep && modifiers.explodesFrom && !isCompound)
    throw fault('both keeps and explodes. Write !! for that, which adds to each die before any is kept.');
  return { ...die, ...modifiers };
}

export function formatModifiers({ keep, explodesFrom, opensDown, staysOnHigh, sides }: Die & DiceModifiers): string {
  const kept = keep ? `k${keep.end.charAt(0)}${keep.count}` : '';
  if (explodesFrom === undefined) return kept;
  if (sides === 100 && explodesFrom === OPEN_HIGH) return `oe${opensDown ? (staysOnHigh ? 'l' : '') : 'h'}${kept}`;
  return `${keep ? '!!' : '!'}${explodesFrom < sides ? `>=${explodesFrom}` : ''}${kept}`;
}
