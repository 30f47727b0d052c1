import { formatDice, InputError, parseDice } from '../dice/index.ts';
import { throwDice } from '../dice/modified.ts';
import { randomSeed, seededFaces } from '../dice/seeded.ts';

const MOST_ROLLS = 1_000;

export interface Rolled {
  readonly notation: string;
  /** Gives the same rolls again. */
  readonly seed: number;
  readonly rolls: readonly {
    readonly faces: readonly number[];
    readonly total: number;
    /** What the dice that were not kept came to, each. */
    readonly dropped?: readonly number[];
  }[];
}

/** Rolls plain dice, outside any campaign. */
export function rollDice(
  notation: string,
  { times = 1, seed = randomSeed() }: { times?: number | undefined; seed?: number | undefined } = {},
): Rolled {
  if (!Number.isInteger(times) || times < 1 || times > MOST_ROLLS)
    throw new InputError(`Roll 1 to ${MOST_ROLLS} times.`, ['times']);
  const expression = parseDice(notation);
  const next = seededFaces(seed);
  const rolls = Array.from({ length: times }, () => {
    const faces: number[] = [];
    const { total, dropped } = throwDice(expression, (sides) => {
      const face = next(sides);
      faces.push(face);
      return face;
    });
    return { faces, total, ...(dropped.length > 0 && { dropped }) };
  });
  return { notation: formatDice(expression), seed, rolls };
}

/** `6, 5, 3, 1; dropped 1` */
export function facesText({ faces, dropped }: Rolled['rolls'][number]): string {
  return faces.join(', ') + (dropped ? `; dropped ${dropped.join(', ')}` : '');
}
