import fc from 'fast-check';
import { expect, test } from 'vitest';
import { coverOf } from '../../src/map/cover.ts';
import { areaOf, caughtBy, spotAt } from '../../src/map/index.ts';
import { isBlocked, sightFrom, visibleArea } from '../../src/map/sight.ts';
import { CONE, crowd, inPolygon, LARGE, mapOf, SMALL } from './support.ts';

const check = (numRuns, ...property) => fc.assert(fc.property(...property), { seed: 4, numRuns });
const whole = (reach) => fc.integer({ min: -reach, max: reach });
const square = (reach) => fc.tuple(whole(reach), whole(reach));
const fine = (reach) => square(reach * 1000).map(([x, y]) => [x / 1000, y / 1000]);
const walls = (point) => fc.array(fc.array(point, { minLength: 2, maxLength: 4 }), { maxLength: 6 });
const toward = square(9).filter(([x, y]) => x !== 0 || y !== 0);
const template = fc.constantFrom(SMALL, LARGE, CONE);
const footprint = fc.constantFrom('disc', 'square');
const aimAt = (at) => ({ centre: [0, 0], from: spotAt([0, 0]), toward: at });

/** Whether a point is under a template at square 0,0, worked out in yards and without the map's own geometry. */
function isUnder({ shape, diameterYards }, [aimX, aimY], [x, y]) {
  const [east, south] = [2 * x - 1, 2 * y - 1];
  if (shape === 'circle') return Math.hypot(east, south) <= diameterYards / 2;
  const length = Math.hypot(aimX, aimY);
  const ahead = (east * aimX + south * aimY) / length - length / Math.max(Math.abs(aimX), Math.abs(aimY));
  return ahead >= 0 && ahead <= 16 && Math.abs(east * aimY - south * aimX) / length <= (1 + ahead / 4) / 2;
}

function samplesOf({ centre: [x, y], radius }, shape) {
  return Array.from({ length: 30 * 360 }, (_, index) => {
    const [cos, sin] = [Math.cos((index * Math.PI) / 180), Math.sin((index * Math.PI) / 180)];
    const stretch = shape === 'disc' ? 1 : 1 / Math.max(Math.abs(cos), Math.abs(sin));
    const reach = (radius * stretch * (1 + Math.floor(index / 360))) / 30;
    return [x + reach * cos, y + reach * sin];
  });
}

test('cover agrees with point sampling', () => {
  const seen = new Set();
  const radius = fc.constantFrom(0.25, 0.5, 1, 1.5);
  check(400, template, toward, footprint, fine(2), whole(4), radius, (shape, aim, base, [x, y], along, radius) => {
    const ahead = shape === CONE ? (along + 4) / Math.hypot(...aim) : 0;
    const centre = [0.5 + x + aim[0] * ahead, 0.5 + y + aim[1] * ahead];
    const sampled = (margin) => {
      const under = samplesOf({ centre, radius: radius + margin }, base).map((point) => isUnder(shape, aim, point));
      return under.every(Boolean) ? 'full' : under.some(Boolean) ? 'partial' : 'clear';
    };
    // Sampling cannot settle a near tie.
    const expected = sampled(-0.02);
    fc.pre(expected === sampled(0.02));
    seen.add(`${shape.shape} ${base} ${expected}`);
    expect(coverOf(areaOf(mapOf({}), shape, aimAt(aim)).outline, { centre, radius }, base)).toBe(expected);
  });
  expect(seen.size).toBe(12);
});

const turn = ([ax, ay], [bx, by], [cx, cy]) => Math.sign((bx - ax) * (cy - ay) - (by - ay) * (cx - ax));
const crosses = (a, b, [c, d]) => turn(a, b, c) * turn(a, b, d) < 0 && turn(c, d, a) * turn(c, d, b) < 0;
const BOX = { left: -6, top: -6, right: 6, bottom: 6 };
const offGrid = fine(5).map(([x, y]) => [x + Math.PI / 1e4, y + Math.E / 1e4]);

test('a point is blocked when a wall crosses its line, and exactly then it is outside the visible area', () => {
  const anyWalls = fc.oneof(walls(square(7)), walls(fine(7)));
  check(500, anyWalls, fc.array(offGrid, { minLength: 40, maxLength: 40 }), (lines, points) => {
    const { solid } = mapOf({ walls: lines });
    const sight = sightFrom([0.5, 0.5], solid, BOX);
    const visible = visibleArea(sight);
    const expected = points.map((point) => solid.some((wall) => crosses([0.5, 0.5], point, wall)));
    expect(points.map((point) => isBlocked(sight, point))).toEqual(expected);
    expect(points.map((point) => !inPolygon(point, visible))).toEqual(expected);
  });
});

test('on a grid full of ties, a figure is blocked exactly when the shadow surrounds its centre', () => {
  const figures = mapOf({ figures: crowd(9) }).tokens;
  check(400, template, toward, walls(square(4)), (shape, aim, lines) => {
    const area = areaOf({ ...mapOf({ walls: lines }), tokens: figures }, shape, aimAt(aim));
    const caught = new Set([...area.full, ...area.partial, ...area.blocked]);
    const inShadow = ({ centre: [x, y] }) =>
      Array.from({ length: 16 }, (_, step) => 0.1 + (step * Math.PI) / 8).every(
        (angle) => !inPolygon([x + 1e-5 * Math.cos(angle), y + 1e-5 * Math.sin(angle)], area.visible),
      );
    const shadowed = figures.filter((token) => caught.has(token.name) && inShadow(token));
    expect(shadowed.map(({ name }) => name).sort()).toEqual(area.blocked);
  });
});

const SYMMETRIES = [
  ([x, y]) => [-y, x],
  ([x, y]) => [-x, -y],
  ([x, y]) => [-x, y],
  ([x, y]) => [y, x],
  ([x, y]) => [x + 9_000, y - 777],
];

test('turning, mirroring or shifting the whole map changes nothing', () => {
  const figures = fc.array(square(5), { minLength: 40, maxLength: 40 });
  check(200, template, toward, footprint, walls(square(4)), figures, (shape, aim, base, lines, squares) => {
    const caughtAfter = (move) => {
      const moved = ([x, y]) => move([x + 0.5, y + 0.5]).map((value) => value - 0.5);
      const map = mapOf({
        footprint: base,
        walls: lines.map((points) => points.map(move)),
        figures: Object.fromEntries(squares.map((at, index) => [`F${index}`, moved(at)])),
      });
      return caughtBy(map, shape, { centre: moved([0, 0]), from: spotAt(moved([0, 0])), toward: moved(aim) });
    };
    const expected = caughtAfter((point) => point);
    for (const move of SYMMETRIES) expect(caughtAfter(move)).toEqual(expected);
  });
});
