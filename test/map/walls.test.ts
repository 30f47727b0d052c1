import { describe, expect, test } from 'vitest';
import { areaOf, caughtBy, lineBetween, spotAt } from '../../src/map/index.ts';
import { CONE, inPolygon, LARGE, line, mapOf } from './support.ts';

describe('the line from square 0,0 to square 3,3', () => {
  test.each([
    ['a wall across it', ['2,0 2,3'], true],
    ['the end of a wall', ['2,0 2,2'], false],
    ['an outer corner', ['2,0 2,2 4,2'], false],
    ['the joint of one wall', ['2,0 2,2 2,4'], true],
    ['the joint of two walls', ['2,0 2,2', '2,4 2,2'], true],
    ['the corner of a room that it enters', ['5,2 2,2 2,5'], true],
    ['two corners that meet', ['2,0 2,2 4,2', '0,2 2,2 2,4'], true],
    ['a wall along it', ['1,1 2,2'], false],
    ['a wall that joins it and leaves on the other side', ['1,0 1,1 2,2 2,3'], true],
    ['a wall that joins it and leaves on the same side', ['1,0 1,1 2,2 3,2'], false],
    ['a wall through its far end', ['3,4 4,3'], false],
    ['a wall beyond it', ['4,0 4,9'], false],
    ['a wall behind it', ['0,-4 0,4'], false],
    ['a wall of no length', ['2,2 2,2'], false],
  ])('meets %s', (_, walls, blocked) => {
    const map = mapOf({ walls: walls.map(line) });
    expect(lineBetween(map, spotAt([0, 0]), spotAt([3, 3])).blocked).toBe(blocked);
    expect(lineBetween(map, spotAt([3, 3]), spotAt([0, 0])).blocked).toBe(blocked);
  });
});

test.each([false, true])('with the door open: %s, the list and the drawn shadow agree', (open) => {
  const map = mapOf({
    walls: [line('1,-5 1,0'), line('1,1 1,5')],
    doors: [{ from: [1, 0], to: [1, 1], open }],
    figures: { Doorway: [2, 0], Aside: [1, 2] },
  });
  const area = areaOf(map, LARGE, { centre: [0, 0] });
  expect(area.blocked).toEqual(open ? ['Aside'] : ['Aside', 'Doorway']);
  expect(map.tokens.map(({ centre }) => inPolygon(centre, area.visible))).toEqual([open, false]);
});

test('obstacles and other figures stop nothing, and nobody outside the shape is listed', () => {
  const figures = { Front: [1, 0], Back: [2, 0], Outside: [-4, 0] };
  const map = mapOf({ obstacles: [line('1,-5 1,5')], walls: [line('-1,-5 -1,5')], figures });
  expect(caughtBy(map, LARGE, { centre: [0, 0] })).toEqual({ full: ['Back', 'Front'], partial: [], blocked: [] });
});

describe('a cone', () => {
  const cast = (walls, toward, figures) =>
    caughtBy(mapOf({ walls: walls.map(line), figures }), CONE, { from: spotAt([0, 0]), toward });

  test.each(['1,-3 1,3', '1,-3 1,0.5 1,3', '0.8,-3 0.8,3'])('does not pass the wall %s at its start', (wall) => {
    expect(cast([wall], [8, 0], { Ahead: [5, 0], Edge: [5, 1] }).blocked).toEqual(['Ahead', 'Edge']);
  });

  test("that starts on a wall still touches those on the caster's side", () => {
    const caught = cast(['1,-3 1,3'], [1, 1], { Beside: [0, 1], Beyond: [4, 4] });
    expect(caught).toEqual({ full: [], partial: ['Beside'], blocked: ['Beyond'] });
  });

  test('that starts at the end of a wall only grazes it', () => {
    expect(cast(['1,1 9,1'], [1, 1], { Ahead: [4, 4], Edge: [4, 3] }).blocked).toEqual([]);
  });

  test("spreads from its start, not from the caster's centre", () => {
    // At x = 2, the line to 5,1 is at y = 0.72 from the start, and at y = 0.8 from the centre.
    expect(cast(['2,0.75 2,3'], [8, 0], { Edge: [5, 1] }).partial).toEqual(['Edge']);
    expect(cast(['2,0.7 2,3'], [8, 0], { Edge: [5, 1] }).blocked).toEqual(['Edge']);
  });
});
