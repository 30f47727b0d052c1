import { sha256 } from '@noble/hashes/sha2.js';
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import type { NextFace } from './dice.ts';

const WORD = 2 ** 32;

/** The generator is linear, so neighbouring states give related dice however far they jump. A hash has no neighbours. */
function generatorFor(seed: number, stream: number) {
  const hash = new DataView(sha256(new TextEncoder().encode(`${seed}/${stream}`)).buffer);
  return xoroshiro128plusFromState([0, 4, 8, 12].map((at) => hash.getInt32(at)));
}

/** Repeatable dice. Each `stream` of a seed is a run of faces that is independent of the others. */
export function seededFaces(seed: number, stream = 0): NextFace {
  const generator = generatorFor(seed, stream);
  return (sides) => uniformInt(generator, 1, sides);
}

/** Turns 30 random bits at a time into faces. It divides only small whole numbers, which a simulation gains by. */
function facesFrom(source: { next(): number }): NextFace {
  return (sides) => {
    for (;;) {
      const bits = source.next() >>> 2;
      const face = bits % sides;
      // The last, incomplete run of faces would favour the low ones.
      if (bits - face + sides <= 2 ** 30) return face + 1;
    }
  };
}

/** As fair as `seededFaces`, and quicker for a simulation. */
export function quickFaces(seed: number): NextFace {
  return facesFrom(generatorFor(seed, 0));
}

/** Dice that nobody can foretell or repeat, from the platform's secure source. */
export function secureFaces(): NextFace {
  let drawn: number[] = [];
  return facesFrom({
    next() {
      if (drawn.length === 0) drawn = [...crypto.getRandomValues(new Uint32Array(32))];
      return drawn.pop() ?? 0;
    },
  });
}

/** A seed that nobody can guess. */
export function randomSeed(): number {
  const [low = 0, high = 0] = crypto.getRandomValues(new Uint32Array(2));
  return (high % 2 ** 21) * WORD + low;
}
