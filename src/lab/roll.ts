import { dice, InputError } from '../dice/index.ts';
import { randomSeed, seededFaces } from '../dice/seeded.ts';

const MOST_ROLLS = 1_000;

export interface Rolled {
  readonly notation: string;
  /** Gives the same rolls again. */
  readonly seed: number;
  readonly rolls: readonly { readonly faces: readonly number[]; readonly total: number }[];
}

/** Rolls plain dice, outside any campaign. */
export function rollDice(
  notation: string,
  { times = 1, seed = randomSeed() }: { times?: number | undefined; seed?: number | undefined } = {},
): Rolled {
  if (!Number.isInteger(times) || times < 1 || times > MOST_ROLLS)
    throw new InputError(`Roll 1 to ${MOST_ROLLS} times.`, ['times']);
  const kind = dice(notation);
  const next = seededFaces(seed);
  const rolls = Array.from({ length: times }, () => {
    const faces: number[] = [];
    const { total } = kind.read((sides) => {
      const face = next(sides);
      faces.push(face);
      return face;
    });
    return { faces, total };
  });
  return { notation: kind.notation, seed, rolls };
}
