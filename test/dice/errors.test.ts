import { expect, test } from 'vitest';
import { InputError, within } from '../../src/dice/index.ts';

const throwing = (error) => () => {
  throw error;
};

test.each([
  [undefined, 'No good.'],
  [['caster'], 'caster: No good.'],
  [['steps', 2, 'caster'], 'steps[2].caster: No good.'],
  [[0, 'name'], '[0].name: No good.'],
])('an input error at %j reads "%s"', (place, message) => {
  expect(new InputError('No good.', place)).toMatchObject({ message, reason: 'No good.', place: place ?? [] });
});

test('places nest from the outside in', () => {
  const fault = throwing(new InputError('No good.', ['name']));
  expect(() => within(['casters'], () => within([1], fault))).toThrow(/^casters\[1\]\.name: No good\.$/);
});

test('results and other errors pass through a place as they are', () => {
  expect(within(['casters'], () => 7)).toBe(7);
  expect(() => within(['casters'], throwing(new RangeError('A bug.')))).toThrow(RangeError);
});
