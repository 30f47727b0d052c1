import { dequal } from 'dequal/lite';

const asStored = (value: unknown): unknown => (value === undefined ? undefined : JSON.parse(JSON.stringify(value)));

/** Whether two values would be the same once stored, when the order of fields and undefined ones no longer count. */
export function isDeepEqual(a: unknown, b: unknown): boolean {
  return a === b || dequal(asStored(a), asStored(b));
}
