import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import type { NextFace } from './dice.ts';

const WORD = 2 ** 32;

function generatorFor(seed: number, stream: number) {
  // The last word is constant because the generator must never start from all zeros.
  const generator = xoroshiro128plusFromState([seed | 0, Math.floor(seed / WORD) | 0, stream | 0, 0x5bd1e995]);
  // Small seeds give correlated first rolls until the generator has jumped.
  generator.jump();
  return generator;
}

/** Repeatable dice. Each `stream` of a seed is a fresh run of faces. */
export function seededFaces(seed: number, stream = 0): NextFace {
  const generator = generatorFor(seed, stream);
  return (sides) => uniformInt(generator, 1, sides);
}

/** As fair as `seededFaces`, and quicker for a simulation: it divides only small whole numbers. */
export function quickFaces(seed: number): NextFace {
  const generator = generatorFor(seed, 0);
  return (sides) => {
    for (;;) {
      const bits = generator.next() >>> 2;
      const face = bits % sides;
      // The last, incomplete run of faces would favour the low ones.
      if (bits - face + sides <= 2 ** 30) return face + 1;
    }
  };
}

/** A seed that nobody can guess, for a new campaign. */
export function randomSeed(): number {
  const [low = 0, high = 0] = crypto.getRandomValues(new Uint32Array(2));
  return (high % 2 ** 21) * WORD + low;
}
