import * as z from 'zod';
import { AURA, ZONE } from './casting/keeping.ts';
import { SPELLS } from './spells/spell.ts';
import { BACKLASH, repeatedSteps } from './spells/steps.ts';

type Stored = Readonly<Record<string, unknown>>;
type Latest = (kind: string, name: string) => unknown;

const OTHERS_SUFFIX = ' (on others)';

const tagged = z.looseObject({ tags: z.array(z.string()) });

/** In format 1, tags said what ends an effect and what it excludes. */
function withEndings(stored: unknown): unknown {
  const effect = tagged.safeParse(stored).data;
  if (!effect) return stored;
  const has = (tag: string) => effect.tags.includes(tag);
  const endings = { 'until-wounded': ['wounded'], [ZONE]: ['moving', 'caster-down'], [AURA]: ['magic-weapon'] };
  const endsOn = Object.entries(endings).flatMap(([tag, ways]) => (has(tag) ? ways : []));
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

const recurring = z.looseObject({
  spell: z.string(),
  tags: z.array(z.string()).refine((tags) => tags.includes('recurring')),
  upkeep: z.looseObject({ everySeconds: z.int(), dueAt: z.int() }),
});

/** In format 1, an effect that acted each round had a free upkeep, and read its spell when that fell due. */
function withRepeats(stored: unknown, latest: Latest): unknown {
  const effect = recurring.safeParse(stored).data;
  const spell = effect && SPELLS.schema.safeParse(latest(SPELLS.id, effect.spell)).data;
  if (!spell) return stored;
  const { everySeconds, dueAt: nextAt } = effect.upkeep;
  return { ...effect, running: { numbers: { level: 1 }, eachRound: repeatedSteps(spell), everySeconds, nextAt } };
}

/** A record of format 1, with the source of each effect on it, what ends it and what it repeats. */
export function withEffectSources(record: Stored, latest: Latest): Stored {
  if (!Array.isArray(record.effects)) return record;
  return { ...record, effects: record.effects.map((effect) => withRepeats(withEndings(withSource(effect)), latest)) };
}
