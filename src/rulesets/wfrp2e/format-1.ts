import * as z from 'zod';
import { withImplied } from '../../effects/index.ts';
import { sameName } from '../../engine/index.ts';
import { BURNT_OUT } from './curses/afflictions.ts';
import { CHARACTERISTICS } from './records/schemas.ts';
import { CONDITION_IDS } from './steps/conditions.ts';
import { UNITS, VOCABULARY } from './steps/vocabulary.ts';

/** Of the effects that curses laid, only those of burnt-out Magic had no list of tags. */
const burntOut = z.looseObject({
  rule: z.string().startsWith('wfrp2e.base.'),
  modifiers: z.strictObject({ magic: z.literal(-1) }),
  tags: z.never().optional(),
});

const tagged = z.looseObject({ tags: z.array(z.string()) });

const named = z.looseObject({ name: z.string(), tags: z.array(z.string()).default([]) });

/** An effect could give a condition by its name alone. */
function withConditions(effect: unknown): unknown {
  const { data } = named.safeParse(effect);
  if (!data) return effect;
  const tags = withImplied(VOCABULARY, [...data.tags, ...CONDITION_IDS.filter((id) => sameName(data.name, id))]);
  return tags.length > data.tags.length ? { ...data, tags } : effect;
}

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
    burntOut.safeParse(each).success ? { ...each, tags: [BURNT_OUT] } : withTest(withConditions(each)),
  );
  return { ...record, effects };
}
