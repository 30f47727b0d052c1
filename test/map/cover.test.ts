import { describe, expect, test } from 'vitest';
import { caughtBy, lineBetween, spotAt } from '../../src/map/index.ts';
import { CONE, crowd, LARGE, mapOf, SMALL } from './support.ts';

const centre = [0, 0];
const east = { from: spotAt([0, 0]), toward: [8, 0] };
const coverOf = (template, aim, figure, rest = {}) => {
  const caught = caughtBy(mapOf({ figures: { It: figure }, ...rest }), template, aim);
  return Object.keys(caught).find((cover) => caught[cover].length > 0) ?? 'clear';
};

describe('circles', () => {
  test.each([
    [SMALL, 'disc', 5, 4],
    [SMALL, 'square', 1, 8],
    [LARGE, 'disc', 13, 12],
    [LARGE, 'square', 9, 16],
  ])('$0.id over a crowd of $1 figures', (template, footprint, full, partial) => {
    const caught = caughtBy(mapOf({ figures: crowd(4), footprint }), template, { centre });
    expect([caught.full.length, caught.partial.length]).toEqual([full, partial]);
  });

  test('touching from inside is full, and from outside is clear', () => {
    expect(coverOf(SMALL, { centre }, [1, 0])).toBe('full');
    expect(coverOf(SMALL, { centre }, [2, 0])).toBe('clear');
    // Radii of 4.5 and 5.5 squares, with the centres 6 across and 8 down.
    const giant = (at) => coverOf(LARGE, { centre }, { at, size: 11 }, { squareYards: 10 / 9 });
    expect([giant([1, 3]), giant([1, 2])]).toEqual(['clear', 'partial']);
  });

  test('a large figure fills the squares right of and below its own', () => {
    expect(coverOf(SMALL, { centre }, { at: [-1, -1], size: 3 })).toBe('full');
    expect(coverOf(SMALL, { centre }, { at: [0, 0], size: 2 })).toBe('partial');
    expect(coverOf(SMALL, { centre }, { at: [-4, -4], size: 9 })).toBe('partial');
  });

  test('the length of a square scales the template', () => {
    expect(coverOf(SMALL, { centre }, [2, 0], { squareYards: 1 })).toBe('full');
  });

  test('the centre must be a square', () => {
    expect(() => coverOf(SMALL, {}, [0, 0])).toThrow('centre: A round template needs');
    expect(() => coverOf(SMALL, { centre: [0.5, 0] }, [0, 0])).toThrow('whole numbers');
  });
});

describe('the cone', () => {
  test('along an axis it covers 6 squares wholly and 14 in part', () => {
    const far = [3, 4, 5, 6, 7, 8];
    expect(caughtBy(mapOf({ figures: crowd(10) }), CONE, east)).toEqual({
      full: far.map((x) => `${x},0`),
      partial: ['1,0', '2,0', ...far.flatMap((x) => [`${x},1`, `${x},-1`])].sort(),
      blocked: [],
    });
  });

  test("on a diagonal it starts at the corner of the caster's square", () => {
    // From the corner, square n,n is (n - 0.5) x 1.414 away: 7.78 for 6,6, which pokes out, and 9.19 for 7,7.
    const aim = { ...east, toward: [1, 1] };
    expect([5, 6, 7].map((n) => coverOf(CONE, aim, [n, n]))).toEqual(['full', 'partial', 'clear']);
  });

  test('it never hits its caster, even where its corner clips their square', () => {
    expect(coverOf(CONE, { ...east, toward: [2, 1] }, [0, 0], { footprint: 'square' })).toBe('clear');
  });

  test('it needs a direction', () => {
    expect(() => coverOf(CONE, { ...east, toward: [0, 0] }, [1, 0])).toThrow('toward: Point the cone');
  });
});

describe('heights', () => {
  test.each([
    [LARGE, { elevation: 3.5 }, 'full'],
    [SMALL, { elevation: 3.5 }, 'clear'],
    [SMALL, { elevation: 3 }, 'clear'],
    [SMALL, { elevation: 2.9 }, 'full'],
    [SMALL, { elevation: -2 }, 'clear'],
    [SMALL, { elevation: -2, height: 2.5 }, 'full'],
  ])('$0.id against %j', (template, standing, cover) => {
    expect(coverOf(template, { centre }, { at: [0, 0], ...standing })).toBe(cover);
  });

  test("a cone stands on its caster's floor", () => {
    const upstairs = { ...east, from: spotAt([0, 0], 4) };
    expect(coverOf(CONE, upstairs, [5, 0])).toBe('clear');
    expect(coverOf(CONE, upstairs, { at: [5, 0], elevation: 4 })).toBe('full');
  });
});

test('range runs from centre to centre, and is exact on a tie', () => {
  expect(lineBetween(mapOf({}), spotAt([0, 0]), spotAt([3, 4])).yards).toBe(10);
  expect(lineBetween(mapOf({ squareYards: 1.1 }), spotAt([0, 0]), spotAt([3, 0])).yards).toBe(3.3);
  expect(lineBetween(mapOf({}), spotAt([0, 0], 6), spotAt([4, 0])).yards).toBe(10);
});
