import * as z from 'zod';
import { InputError } from '../../dice/index.ts';
import { Draft } from '../../engine/draft.ts';
import { packOf } from '../../engine/pack.ts';
import { nameSchema, parseWith } from '../../engine/parse.ts';
import { CAMPAIGN, CLOCK } from '../../engine/records.ts';
import type { RuleSet } from '../../engine/rule-set.ts';
import { loadSections, type Sections, sectionFields } from '../../engine/sections.ts';
import { HOUR } from '../../engine/time/durations.ts';
import { loadRuleSet } from '../../rulesets/index.ts';
import type { CampaignData } from '../store.ts';

export const sceneFields = {
  ruleset: z.string(),
  title: nameSchema.optional(),
  seed: z.int().min(0).optional(),
  clock: z.strictObject({ seconds: z.int().min(0), round: z.int().min(1).optional() }).default({ seconds: 8 * HOUR }),
  steps: z.array(z.record(z.string(), z.unknown())).nullish(),
};

/** A scene that has been read: the campaign in which it begins, and the steps still to play. */
export interface Scene {
  readonly ruleSet: RuleSet;
  readonly start: CampaignData;
  readonly steps: readonly Record<string, unknown>[];
}

export interface SceneDefaults {
  readonly title?: string | undefined;
  readonly seed?: number | undefined;
}

/** Checks a scene's data, and sets up all but its steps. */
export async function readScene(data: unknown, defaults: SceneDefaults = {}): Promise<Scene> {
  const { ruleset } = parseWith(z.object({ ruleset: z.string() }), data);
  const ruleSet = await loadRuleSet(ruleset).catch((error: unknown) => {
    throw error instanceof InputError ? new InputError(error.reason, ['ruleset']) : error;
  });
  return setUpScene(ruleSet, data, defaults);
}

export function setUpScene(ruleSet: RuleSet, data: unknown, defaults: SceneDefaults = {}): Scene {
  const sections: Sections = parseWith(z.strictObject({ ...sectionFields(ruleSet), ...sceneFields }), data);
  const scene = parseWith(z.object(sceneFields), data);

  const draft = new Draft(ruleSet, { read: () => undefined, list: () => [] });
  draft.put(CAMPAIGN, { name: 'campaign', title: scene.title ?? defaults.title ?? ruleSet.name });
  draft.put(CLOCK, { name: 'clock', ...scene.clock });
  for (const spell of packOf(ruleSet).values()) draft.put(ruleSet.spells, spell);
  loadSections(draft, sections);
  // A schema that fills in fields adds them last. Parsing again orders them as every later version will be ordered,
  // so that a creature's first write does not look like a change when it is none.
  for (const kind of [ruleSet.casters, ruleSet.figures]) {
    for (const creature of draft.all(kind)) {
      const effects = ruleSet.lasting?.asWritten(creature, draft) ?? creature.effects;
      draft.put(kind, parseWith(kind.schema, { ...creature, effects }));
    }
  }

  const versions = [...draft.changes].flatMap(([key, record]) => (record ? [{ key, seq: 0, record }] : []));
  const seed = scene.seed ?? defaults.seed;
  const start = { ruleset: ruleSet.id, seed, versions, entries: [], slots: {}, pictures: {} };
  return { ruleSet, start, steps: scene.steps ?? [] };
}
