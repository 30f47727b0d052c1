import { expect, test } from 'vitest';
import { cached, emptyDiceCaches, lazily } from '../../src/dice/cache.ts';

function watched() {
  const made = [];
  const boxed = cached((key) => {
    made.push(key);
    return { key };
  });
  return { made, boxed };
}

test('each key is worked out once, in whatever order the keys come', () => {
  const { made, boxed } = watched();
  const keys = [undefined, 'a', 'a', 'b', 'a', undefined, 'b'];
  expect(keys.map((key) => boxed(key))).toEqual(keys.map((key) => ({ key })));
  expect(made).toEqual([undefined, 'a', 'b']);
});

test('2,000 keys are kept, and one more starts the memory afresh', () => {
  const { made, boxed } = watched();
  for (let key = 0; key < 2_000; key++) boxed(key);
  boxed(0);
  expect(made).toHaveLength(2_000);
  for (const key of [2_000, 0, 2_000]) boxed(key);
  expect(made.slice(2_000)).toEqual([2_000, 0]);
});

test('emptying the caches forgets every key, and remembering then goes on', () => {
  const { made, boxed } = watched();
  for (const key of 'ab') boxed(key);
  emptyDiceCaches();
  for (const key of 'baba') boxed(key);
  expect(made.join('')).toBe('abba');
});

test('lazy work is done when first wanted, and again only after the caches are emptied', () => {
  let runs = 0;
  const result = lazily(() => ++runs);
  expect(runs).toBe(0);
  expect([result(), result()]).toEqual([1, 1]);
  emptyDiceCaches();
  expect([result(), result()]).toEqual([2, 2]);
});
