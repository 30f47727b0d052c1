import * as z from 'zod';
import { BURNT_OUT } from './curses/afflictions.ts';
import { CHARACTERISTICS } from './records/schemas.ts';
import { UNITS } from './steps/vocabulary.ts';

/** Of the effects that curses laid, only those of burnt-out Magic had no list of tags. */
const burntOut = z.looseObject({
  rule: z.string().startsWith('wfrp2e.base.'),
  modifiers: z.strictObject({ magic: z.literal(-1) }),
  tags: z.never().optional(),
});

const tagged = z.looseObject({ tags: z.array(z.string()) });

/** A curse that lasted until a test was passed said so in a tag. */
function withTest(effect: unknown): unknown {
  const { data } = tagged.safeParse(effect);
  const untilPass = CHARACTERISTICS.find((id) => data?.tags.includes(`until-${id}-test`));
  if (!data || !untilPass) return effect;
  const running = { numbers: {}, untilPass, everySeconds: UNITS.roundSeconds, nextAt: 0 };
  return { ...data, running };
}

export function fromFormat1(_kind: string, record: Readonly<Record<string, unknown>>): object {
  if (!Array.isArray(record.effects)) return record;
  const effects = record.effects.map((each) =>
    burntOut.safeParse(each).success ? { ...each, tags: [BURNT_OUT] } : withTest(each),
  );
  return { ...record, effects };
}
