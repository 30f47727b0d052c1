import { Die } from 'dice-pool-calc';

// A pool of d10s for dice-pool-calc, whose maps are quickest on small whole numbers. A state holds two bits for how
// often each face has shown. Once a face shows four times the curse can get no worse, so the state drops to minus the sum.

export const GRADES = ['none', 'minor', 'major', 'catastrophic'];
export const D10 = Die.d(10);
export const EMPTY_POOL = Die.singleOutcome(0);

const countOf = (state: number, face: number) => (state >> (2 * (face - 1))) & 3;

function sumOf(state: number): number {
  if (state < 0) return -state;
  let sum = 0;
  for (let face = 1; face <= 10; face++) sum += face * countOf(state, face);
  return sum;
}

function gradeOf(state: number): number {
  if (state < 0) return 3;
  let most = 1;
  for (let face = 1; face <= 10; face++) most = Math.max(most, countOf(state, face));
  return most - 1;
}

function withFace(state: number, face: number): number {
  if (state < 0) return state - face;
  return countOf(state, face) === 3 ? -(sumOf(state) + face) : state + (1 << (2 * (face - 1)));
}

export const withOneMoreDie = (pool: Die<number>) => Die.pair(withFace, pool, D10);

/** Each outcome is four times the sum, plus the grade of the worst curse. */
export const sumsAndGrades = (pool: Die<number>) => pool.interpret((state) => sumOf(state) * 4 + gradeOf(state));
