// Notation with dice that are kept, explode or are open-ended.
import { lazily } from './cache.ts';
import { Counter } from './counts.ts';
import { countedSpread, type Dice, type NextFace, type Spread } from './dice.ts';
import { TooManyOutcomes } from './errors.ts';
import { OPEN_LOW } from './modifiers.ts';
import { type DiceExpression, type DiceTerm, formatDice } from './notation.ts';
import { exploding, openEnded, throwExploding } from './open-ended.ts';
import { add, multiply, ONE, type Ratio, subtract, ZERO } from './ratio.ts';

const FIRST_LENGTH = 64;
const MOST_TOTALS_BESIDE = 200;

function valueFrom(first: number, { sides, explodesFrom, opensDown, staysOnHigh }: DiceTerm, next: NextFace): number {
  if (!explodesFrom) return first;
  if (opensDown && first <= OPEN_LOW) return first - throwExploding(sides, explodesFrom, next);
  return first >= explodesFrom && !staysOnHigh ? first + throwExploding(sides, explodesFrom, next) : first;
}

/** Throws all the dice at once, as a person does, and then again each that explodes. `dropped` has those not kept. */
export function throwDice({ terms, bonus }: DiceExpression, next: NextFace): { total: number; dropped: number[] } {
  const thrown = terms.map((term) => ({ term, faces: Array.from({ length: term.count }, () => next(term.sides)) }));
  const dropped: number[] = [];
  let total = bonus;
  for (const { term, faces } of thrown) {
    const values = faces.map((face) => valueFrom(face, term, next));
    if (term.keep)
      dropped.push(...values.sort((a, b) => (term.keep?.end === 'highest' ? b - a : a - b)).splice(term.keep.count));
    total += term.times * values.reduce((sum, value) => sum + value, 0);
  }
  return { total, dropped };
}

/** Every total is exact: only so many explosions fit under it, and the counts grow to reach it. */
function risingSpread({ terms, bonus }: DiceExpression): Spread<undefined> {
  const upTo = (length: number) => {
    const { first, ways, throws } = new Counter(length).sum(terms, bonus);
    return { ...countedSpread(undefined, first, ways, throws), length };
  };
  let known = upTo(FIRST_LENGTH);
  const { min } = known;
  function atMost(total: number): Ratio {
    if (total === Infinity) return ONE;
    if (total - min >= known.length) known = upTo(Math.max(Math.ceil(1.5 * known.length), total - min + 1));
    return known.atMost(total);
  }
  return { trait: undefined, min, max: Infinity, atMost };
}

/** One die that can take the total down without end, beside dice that have both ends. */
function fallingSpread(die: DiceTerm, { terms, bonus }: DiceExpression): Spread<undefined> {
  const { sides, explodesFrom: high = sides, opensDown, staysOnHigh, times } = die;
  const naturals = staysOnHigh ? Array.from({ length: sides - high + 1 }, (_, at) => high + at) : [];
  const spreads: readonly Spread<unknown>[] = (
    opensDown ? openEnded({ sides, low: OPEN_LOW, high, naturals }) : exploding(sides, high)
  ).spreads();
  const dieAtMost = (total: number) => spreads.reduce((sum, { atMost }) => add(sum, atMost(total)), ZERO);
  const scaledAtMost = (total: number) =>
    times > 0 ? dieAtMost(Math.floor(total / times)) : subtract(ONE, dieAtMost(Math.ceil(total / times) - 1));
  const { first, ways, throws } = new Counter(Infinity).sum(terms, bonus);
  if (ways.length > MOST_TOTALS_BESIDE) throw new TooManyOutcomes();
  function atMost(total: number): Ratio {
    if (!Number.isFinite(total)) return total > 0 ? ONE : ZERO;
    return ways.reduce((sum, n, at) => add(sum, multiply({ n, d: throws }, scaledAtMost(total - first - at))), ZERO);
  }
  return { trait: undefined, min: -Infinity, max: Infinity, atMost };
}

function spreadOf({ terms: all, bonus }: DiceExpression): Spread<undefined> {
  const terms = all.filter(({ count, times }) => count > 0 && times !== 0);
  const endless = terms.filter(({ explodesFrom }) => explodesFrom);
  const falling = endless.find(({ opensDown, times }) => opensDown || times < 0);
  if (endless.length === 0) {
    const { first, ways, throws } = new Counter(Infinity).sum(terms, bonus);
    return countedSpread(undefined, first, ways, throws);
  }
  if (!falling) return risingSpread({ terms, bonus });
  // Beside another die with no end, each total can be reached in endlessly many ways.
  if (endless.length > 1 || falling.count > 1) throw new TooManyOutcomes();
  return fallingSpread(falling, { terms: terms.filter((term) => term !== falling), bonus });
}

export function modifiedSum(expression: DiceExpression): Dice {
  return {
    notation: formatDice(expression),
    handful: expression.terms.flatMap(({ count, sides }) => Array<number>(count).fill(sides)),
    read: (next) => ({ total: throwDice(expression, next).total, trait: undefined }),
    spreads: lazily(() => [spreadOf(expression)]),
  };
}
