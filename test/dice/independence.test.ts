import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import { expect, test } from 'vitest';
import { programDice } from '../../src/campaign/attempt.ts';
import { GM } from '../../src/campaign/journal.ts';
import { Ledger } from '../../src/campaign/ledger.ts';
import { FROST, runeGame } from '../core/support.ts';

const ACTIONS = 6_000;
const LAGS = [1, 2, 3, 4, 8, 16];
const SEEDS = [1, 7, 2 ** 40 + 12_345];

/** Chi-squared with 99 degrees of freedom passes 161 once in ten thousand, as a normal score passes 3.9. */
const MOST = { pairs: 161, doubles: 3.9 };

/** The dice of version 0.1, kept to show that these checks can fail. */
function releasedDice(seed) {
  let action = 0;
  return () => {
    const generator = xoroshiro128plusFromState([seed | 0, Math.floor(seed / 2 ** 32) | 0, ++action, 0x5bd1e995]);
    generator.jump();
    return (sides) => uniformInt(generator, 1, sides);
  };
}

function todaysDice(seed) {
  const { ruleSet, store } = runeGame({ seed }).campaign;
  return () => programDice(new Ledger(ruleSet, store, GM));
}

/** The checks that 2d10, thrown once for each action, fail. */
function faultsOf(diceOfNextAction) {
  const throws = Array.from({ length: ACTIONS }, diceOfNextAction).map((next) => [next(10), next(10)]);
  const isDouble = ([a, b]) => a === b;
  return LAGS.flatMap((lag) => {
    const pairs = throws.slice(lag).map((later, index) => [throws[index], later]);
    const counts = Array(100).fill(0);
    for (const [[earlier], [later]] of pairs) counts[(earlier - 1) * 10 + later - 1]++;
    const expected = pairs.length / 100;
    const chiSquared = counts.reduce((sum, count) => sum + (count - expected) ** 2 / expected, 0);
    const afterDoubles = pairs.filter(([earlier]) => isDouble(earlier));
    const again = afterDoubles.filter(([, later]) => isDouble(later)).length;
    const score = Math.abs(again - afterDoubles.length / 10) / Math.sqrt(afterDoubles.length * 0.09);
    return [chiSquared > MOST.pairs ? `pairs at ${lag}` : [], score > MOST.doubles ? `doubles at ${lag}` : []].flat();
  });
}

test.each(SEEDS)("one action's dice say nothing of a later one's (seed %d)", (seed) => {
  expect(faultsOf(todaysDice(seed))).toEqual([]);
});

test('the dice of version 0.1 fail both checks', () => {
  const faults = SEEDS.flatMap((seed) => faultsOf(releasedDice(seed)));
  expect(faults).toEqual(expect.arrayContaining(['pairs at 1', 'doubles at 1']));
});

test('a seed repeats a game, and a game with none is never repeated', () => {
  const facesWith = (seed) => {
    const game = runeGame({ seed });
    for (let cast = 0; cast < 8; cast++) game.do('cast', { ...FROST, stones: 4, override: 'out of breath' });
    return game.campaign.log().flatMap(({ faces }) => faces);
  };
  expect(facesWith(7)).toEqual(facesWith(7));
  expect(facesWith(7)).not.toEqual(facesWith(8));
  expect(facesWith(undefined)).not.toEqual(facesWith(undefined));
});
