export { cached } from './cache.ts';
export type { Dice, NextFace, Spread } from './dice.ts';
export { InputError, type Place, TooManyOutcomes, within } from './errors.ts';
export { formatDice, parseDice } from './notation.ts';
export { exploding, openEnded } from './open-ended.ts';
export { definePool } from './pool.ts';
export { D6, D10, D20, D100, dice, diceIn } from './sum.ts';
