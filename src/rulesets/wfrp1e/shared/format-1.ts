import * as z from 'zod';
import { AURA, ZONE } from './casting/keeping.ts';
import { BACKLASH } from './spells/steps.ts';

type Stored = Readonly<Record<string, unknown>>;

const OTHERS_SUFFIX = ' (on others)';
/** Marks an effect whose damage or points come again each round. */
export const RECURRING = 'recurring';

const tagged = z.looseObject({ tags: z.array(z.string()) });

/** In format 1, tags said what ends an effect and what it excludes. */
function withEndings(stored: unknown): unknown {
  const effect = tagged.safeParse(stored).data;
  if (!effect) return stored;
  const has = (tag: string) => effect.tags.includes(tag);
  const endsOn = [...(has('until-wounded') ? ['wounded'] : []), ...(has(ZONE) ? ['moving', 'caster-down'] : [])];
  return { ...effect, ...(endsOn.length > 0 && { endsOn }), ...(has(AURA) && { group: AURA }) };
}

/** Only an effect that was cast had `by`. */
const castEffect = z.looseObject({ name: z.string(), by: z.string() });

/** In format 1, only its name told which spell an effect came of. */
function withSource(stored: unknown): unknown {
  const effect = castEffect.safeParse(stored).data;
  if (!effect) return stored;
  const { name, by, rule, until } = effect;
  if (rule === 'wfrp1e.magic-test') return { ...effect, group: BACKLASH };
  const onOthers = name.endsWith(OTHERS_SUFFIX);
  const spell = onOthers ? name.slice(0, -OTHERS_SUFFIX.length) : name;
  return {
    ...effect,
    spell,
    nameParts: [{ of: 'spell', name: spell }, ...(onOthers ? [OTHERS_SUFFIX] : [])],
    ...(until === `${by} stops keeping it up` && { until: 'it is no longer kept up' }),
  };
}

/** A record of format 1, with the source of each effect on it. */
export function withEffectSources(record: Stored): Stored {
  return Array.isArray(record.effects)
    ? { ...record, effects: record.effects.map(withSource).map(withEndings) }
    : record;
}
