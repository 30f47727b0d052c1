import * as z from 'zod';
import { InputError, within } from '../dice/index.ts';
import { parseWith, quoted } from '../engine/parse.ts';
import type { OneOff } from '../engine/table.ts';

export const oneOffSchema = z.strictObject({
  value: z.int().min(-10_000).max(10_000),
  reason: z.string().trim().min(1, 'Give a reason.').max(200),
  on: z.string().max(200).optional(),
});

const WRITTEN = /^(?:([^:\d+–−-][^:]*):)?\s*([+–−-]?)\s*(\d+)\b(?!\.\d)[\s%,;:]*(.*)$/;

/** One modifier or several, each as fields or as people say it: `-10, drunk` or `Magic test: +20, blessed`. */
export function readOneOffs(given: unknown): OneOff[] {
  if (Array.isArray(given)) return given.flatMap((each, index) => within([index], () => readOneOffs(each)));
  if (typeof given === 'object') return [parseWith(oneOffSchema, given)];
  const [whole, on, sign, digits, reason] = WRITTEN.exec(String(given).trim()) ?? [];
  if (!whole) throw new InputError(`${quoted(given)} is not a modifier. Write it like "-10, drunk".`);
  const value = sign && sign !== '+' ? -Number(digits) : Number(digits);
  return [parseWith(oneOffSchema, { value, reason: reason || 'one-off modifier', on: on?.trim() })];
}
