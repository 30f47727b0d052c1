import * as z from 'zod';
import { InputError, within } from '../../dice/index.ts';
import { Draft } from '../../engine/draft.ts';
import type { Option, RuleTable } from '../../engine/house-rules.ts';
import { fold, suggest } from '../../engine/names.ts';
import { nameSchema, parseWith } from '../../engine/parse.ts';
import { CAMPAIGN, CHOSEN_OPTIONS, CLOCK, REPLACED_TABLES, type RecordKind } from '../../engine/records.ts';
import type { RuleSet } from '../../engine/rule-set.ts';
import { HOUR } from '../../engine/time/durations.ts';
import { loadRuleSet } from '../../rulesets/index.ts';
import type { CampaignData } from '../store.ts';

const anyFields = z.record(z.string(), z.unknown());

const sceneFields = {
  ruleset: z.string(),
  title: nameSchema.optional(),
  seed: z.int().min(0).optional(),
  clock: z.strictObject({ seconds: z.int().min(0), round: z.int().min(1).optional() }).default({ seconds: 8 * HOUR }),
  options: anyFields.nullish(),
  tables: anyFields.nullish(),
  steps: z.array(anyFields).nullish(),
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
  const sections = ruleSet.sceneSections ?? [];
  const ownFields = Object.fromEntries([
    ...ruleSet.kinds.flatMap(({ section }) => (section ? [[section, z.array(z.unknown()).nullish()] as const] : [])),
    ...sections.map(({ id }) => [id, z.unknown().optional()] as const),
  ]);
  const parts: Record<string, unknown> = parseWith(z.strictObject({ ...ownFields, ...sceneFields }), data);
  const scene = parseWith(z.object(sceneFields), data);

  const draft = new Draft(ruleSet, { read: () => undefined, list: () => [] });
  draft.put(CAMPAIGN, { name: 'campaign', title: scene.title ?? defaults.title ?? ruleSet.name });
  draft.put(CLOCK, { name: 'clock', ...scene.clock });
  setHouseRules(draft, scene.options ?? {}, scene.tables ?? {});
  for (const spell of packOf(ruleSet)) draft.put(ruleSet.spells, spell);
  for (const kind of ruleSet.kinds) {
    const records = kind.section && parts[kind.section];
    if (kind.section && Array.isArray(records)) within([kind.section], () => addRecords(draft, kind, records));
  }
  for (const { id, schema, load } of sections) {
    if (parts[id] !== undefined) within([id], () => load(parseWith(schema, parts[id]), draft));
  }

  const versions = [...draft.changes].flatMap(([key, record]) => (record ? [{ key, seq: 0, record }] : []));
  const seed = scene.seed ?? defaults.seed ?? 1;
  const start = { ruleset: ruleSet.id, seed, versions, entries: [], slots: {}, pictures: {} };
  return { ruleSet, start, steps: scene.steps ?? [] };
}

const packs = new WeakMap<RuleSet, z.output<RuleSet['spells']['schema']>[]>();

function packOf(ruleSet: RuleSet) {
  const pack = packs.get(ruleSet) ?? (ruleSet.pack ?? []).map((spell) => parseWith(ruleSet.spells.schema, spell));
  packs.set(ruleSet, pack);
  return pack;
}

function addRecords(draft: Draft, kind: RecordKind, written: readonly unknown[]): void {
  const { casters, figures } = draft.ruleSet;
  const listed = new Set<string>();
  written.forEach((data, index) => {
    const record = within([index], () => parseWith(kind.schema, data));
    const key = kind.keyOf(record.name);
    if (listed.has(key) || (kind === figures && draft.find(casters, record.name))) {
      throw new InputError(`The name "${record.name}" is used twice.`, [index, 'name']);
    }
    listed.add(key);
    draft.put(kind, record);
  });
}

export function setHouseRules(draft: Draft, options: Record<string, unknown>, tables: Record<string, unknown>): void {
  for (const [id, given] of Object.entries(options)) {
    within(['options', id], () => {
      const option = houseRuleCalled(draft.ruleSet.options, id, 'option');
      const value = parseWith(z.json(), option.field.read(given, { world: draft, input: {} }));
      if (value === option.default) draft.remove(CHOSEN_OPTIONS, option.id);
      else draft.put(CHOSEN_OPTIONS, { name: option.id, value });
    });
  }
  for (const [id, given] of Object.entries(tables)) {
    within(['tables', id], () => {
      const table = houseRuleCalled(draft.ruleSet.tables, id, 'table');
      draft.put(REPLACED_TABLES, { name: table.id, rows: JSON.parse(JSON.stringify(parseWith(table.schema, given))) });
    });
  }
}

function houseRuleCalled<T extends Option | RuleTable>(all: readonly T[], id: string, what: string): T {
  const squashed = (name: string) => fold(name).replaceAll(' ', '');
  const found = all.find((each) => squashed(each.id) === squashed(id));
  if (found) return found;
  const ids = all.map((each) => each.id);
  throw new InputError(`These rules have no such ${what}. ${suggest(id, ids)}`);
}
