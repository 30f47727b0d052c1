import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { bestPlacement, caughtBy, groupOf, lineBetween, spotAt } from '../../src/map/index.ts';
import { CONE, crowd, line, mapOf, SMALL } from './support.ts';

describe('groups', () => {
  const groupsOn = (map, yards) => [...new Set(map.tokens.map((token) => groupOf(map, token, yards).join(' ')))];

  test('chain through any one member', () => {
    const map = mapOf({ figures: { A: [0, 0], C: [2, 2], B: [1, 1], Apart: [4, 2] } });
    expect(groupOf(map, map.tokens[0], 3)).toEqual(['A', 'B', 'C']);
    expect(groupsOn(map, 3)).toEqual(['A B C', 'Apart']);
  });

  test('include a gap of exactly the limit', () => {
    const map = mapOf({ squareYards: 1, figures: { A: [0, 0], B: [3, 0], C: [6, 1] } });
    expect(groupsOn(map, 3)).toEqual(['A B', 'C']);
  });

  test('count a large figure from its nearest square', () => {
    expect(groupsOn(mapOf({ figures: { Giant: { at: [0, 0], size: 3 }, Man: [3, 2] } }), 3)).toHaveLength(1);
  });

  test('do not reach through a wall or up to a flyer', () => {
    const figures = { A: [0, 0], B: [1, 0], Bat: { at: [0, 1], elevation: 3 } };
    expect(groupsOn(mapOf({ walls: [line('1,-1 1,2')], figures }), 3)).toHaveLength(3);
  });
});

describe('best placement', () => {
  const friend = (at) => ({ at, side: 'party' });
  const best = (template, figures, rangeYards, rest = {}) => {
    const map = mapOf({ figures: { Ada: friend([0, 5]), ...figures }, ...rest });
    return bestPlacement(map, template, map.tokens[0], { rangeYards });
  };
  const pair = { P1: [4, 1], P2: [4, 2] };
  const mob = { M1: [9, 5], M2: [11, 5], M3: [10, 4], M4: [10, 6] };

  test('takes the most foes', () => {
    expect(best(SMALL, { ...pair, ...mob }, 48)).toMatchObject({ square: [10, 5], foes: 4, partial: [] });
  });

  test('stays in range, which includes its limit', () => {
    expect(best(SMALL, mob, 20).foes).toBe(4);
    expect(best(SMALL, mob, 19).foes).toBe(3);
    expect(best(SMALL, mob, 10)).toBeUndefined();
  });

  test('spares friends and needs a clear line', () => {
    expect(best(SMALL, { ...pair, ...mob, Odo: friend([10, 5]) }, 48).full).toEqual(['P1', 'P2']);
    expect(best(SMALL, { ...pair, ...mob }, 48, { walls: [line('7,-9 7,30')] }).full).toEqual(['P1', 'P2']);
  });

  test('turns a cone between foes that no aim at one of them would catch', () => {
    const { square, foes } = best(CONE, { Left: [7, 4], Right: [7, 6] });
    expect(foes).toBe(2);
    expect(Math.abs(square[1] - 5)).toBeLessThan(1);
  });

  test('takes the middle of the angles that do equally well', () => {
    expect(best(CONE, { Left: [4, 4], Right: [4, 6] })).toMatchObject({ square: [8, 5], partial: ['Left', 'Right'] });
  });

  test('is never beaten by trying every square', () => {
    const at = fc.tuple(fc.nat(9), fc.nat(9));
    const figures = fc.array(fc.record({ at, side: fc.constantFrom('foe', 'foe', 'party') }), { maxLength: 10 });
    const everySquare = Object.values(crowd(6)).map(([x, y]) => [x + 6, y + 6]);
    const property = fc.property(fc.constantFrom(SMALL, CONE), figures, fc.tuple(at, at), (template, others, wall) => {
      const map = mapOf({ walls: [wall], figures: { ...others, Ada: friend([-1, 5]) } });
      const from = map.tokens.at(-1);
      const foesCaught = (square) => {
        const { yards, blocked } = lineBetween(map, from, spotAt(square));
        if (template === SMALL && (blocked || yards > 12)) return 0;
        const { full, partial } = caughtBy(map, template, { from, centre: square, toward: square });
        const hit = [...full, ...partial];
        return hit.every((name) => others[name]?.side === 'foe') ? hit.length : 0;
      };
      const found = bestPlacement(map, template, from, { rangeYards: 12 });
      expect(found ? foesCaught(found.square) : 0).toBeGreaterThanOrEqual(Math.max(...everySquare.map(foesCaught)));
    });
    fc.assert(property, { seed: 4, numRuns: 40 });
  });
});
