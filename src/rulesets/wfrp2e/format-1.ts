import * as z from 'zod';
import { BURNT_OUT } from './curses/afflictions.ts';

/** Of the effects that curses laid, only those of burnt-out Magic had no list of tags. */
const burntOut = z.looseObject({
  rule: z.string().startsWith('wfrp2e.base.'),
  modifiers: z.strictObject({ magic: z.literal(-1) }),
  tags: z.never().optional(),
});

export function fromFormat1(_kind: string, record: Readonly<Record<string, unknown>>): object {
  if (!Array.isArray(record.effects)) return record;
  const effects = record.effects.map((each) =>
    burntOut.safeParse(each).success ? { ...each, tags: [BURNT_OUT] } : each,
  );
  return { ...record, effects };
}
