import { expect, test } from 'vitest';
import { merge } from '../../src/web/forms/merge.ts';

/** `a1 b2` is two rows, each with a name and a number. */
const rows = (text) => text.split(' ').map(([name, wounds]) => ({ name, wounds: Number(wounds) }));

test.each([
  ['neighbouring rows', 'a9 b2 c3', 'a1 b8 c3', 'a9 b8 c3', []],
  ['a row that the other has shifted down', 'a1 b9 c3', 'x0 a1 b2 c3', 'x0 a1 b9 c3', []],
  ['a row that the other has shifted up', 'a1 b2 c9', 'b2 c3', 'b2 c9', []],
  ['the last row, and a row after it', 'a1 b2 c9', 'a1 b2 c3 d4', 'a1 b2 c9 d4', []],
  ['a new row each', 'a1 b2 c3 e5', 'a1 b2 c3 d4', 'a1 b2 c3 d4 e5', []],
  ['the same new row', 'a9 b2 c3 d4', 'a1 b2 c3 d4', 'a9 b2 c3 d4', []],
  ['one cell', 'a1 b9 c3', 'a7 b8 c3', 'a7 b9 c3', [[1]]],
  ['two cells of one row', 'a1 b9 c3', 'a1 x2 c3', 'a1 x9 c3', [[1]]],
  ['one row, wholly rewritten', 'a1 x9 c3', 'a1 y8 c3', 'a1 x9 c3', [[1]]],
  ['a row that the other removed', 'a1 b9 c3', 'a1 c3', 'a1 b9 c3', [[1]]],
  ['a removal of a row that the other changed', 'a1 c3', 'a1 b8 c3', 'a1 c3', [[1]]],
])('edits to %s', (_, mine, theirs, expected, places) => {
  const { merged, clashes } = merge(rows('a1 b2 c3'), rows(mine), rows(theirs));
  expect(merged).toEqual(rows(expected));
  expect(clashes.map(({ path }) => path)).toEqual(places);
});

test("a record's fields and lists merge, but a list of numbers is one value", () => {
  const base = { spells: ['Glow'], profile: { wp: 30, int: 30 }, notes: 'Old', slots: [1, 1] };
  const mine = { spells: ['Glow', 'Dart'], profile: { wp: 35, int: 30 }, slots: [2, 1] };
  const theirs = { spells: ['Glow', 'Sleep'], profile: { int: 40, wp: 30 }, notes: 'Old', slots: [1, 2] };
  expect(merge(base, mine, theirs)).toEqual({
    merged: { spells: ['Glow', 'Sleep', 'Dart'], profile: { wp: 35, int: 40 }, slots: [2, 1] },
    clashes: [{ path: ['slots'], theirs: [1, 2] }],
  });
});
