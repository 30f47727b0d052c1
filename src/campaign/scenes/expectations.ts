import { isPlainObject, quoted } from '../../engine/parse.ts';

/** Where a result differs from an `expect`: objects by subset, lists and plain values exactly. */
export function unmet(expected: unknown, actual: unknown, place = ''): string[] {
  if (isPlainObject(expected) && isPlainObject(actual)) {
    return Object.entries(expected).flatMap(([key, inner]) =>
      unmet(inner, Object.hasOwn(actual, key) ? actual[key] : undefined, place ? `${place}.${key}` : key),
    );
  }
  return same(expected, actual) ? [] : [`${place}: expected ${quoted(expected)}, but it is ${quoted(actual)}.`];
}

function same(expected: unknown, actual: unknown): boolean {
  if (Array.isArray(expected) && Array.isArray(actual)) {
    return expected.length === actual.length && expected.every((item, index) => same(item, actual[index]));
  }
  if (isPlainObject(expected) && isPlainObject(actual)) {
    return Object.keys({ ...expected, ...actual }).every((key) => same(expected[key], actual[key]));
  }
  return (expected ?? null) === (actual ?? null);
}
