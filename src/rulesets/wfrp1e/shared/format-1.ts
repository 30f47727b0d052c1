import * as z from 'zod';
import { BACKLASH, ON_OTHERS, WHILE_KEPT } from './casting/lasting.ts';

type Stored = Readonly<Record<string, unknown>>;

const OTHERS_SUFFIX = ' (on others)';

/** Only an effect that was cast had `by`. */
const castEffect = z.looseObject({ name: z.string(), by: z.string(), tags: z.array(z.string()).optional() });

/** In format 1, only its name told which spell an effect came of. */
function withSource(stored: unknown): unknown {
  const effect = castEffect.safeParse(stored).data;
  if (!effect) return stored;
  const { name, by, rule, until, tags = [] } = effect;
  if (rule === 'wfrp1e.magic-test') return { ...effect, tags: [BACKLASH, ...tags] };
  const onOthers = name.endsWith(OTHERS_SUFFIX);
  const spell = onOthers ? name.slice(0, -OTHERS_SUFFIX.length) : name;
  return {
    ...effect,
    spell,
    nameParts: [{ of: 'spell', name: spell }, ...(onOthers ? [OTHERS_SUFFIX] : [])],
    ...(onOthers && { tags: [...tags, ON_OTHERS] }),
    ...(until === `${by} stops keeping it up` && { until: WHILE_KEPT }),
  };
}

/** A record of format 1, with the source of each effect on it. */
export function withEffectSources(record: Stored): Stored {
  return Array.isArray(record.effects) ? { ...record, effects: record.effects.map(withSource) } : record;
}
