import { base64ToUint8Array, uint8ArrayToBase64 } from 'uint8array-extras';
import * as z from 'zod';
import { readScene, type SceneDefaults } from '../campaign/scenes/setup.ts';
import type { CampaignData } from '../campaign/store.ts';
import { verify } from '../campaign/verify.ts';
import { isPlainObject, parseWith } from '../engine/parse.ts';
import { loadRuleSet } from '../rulesets/index.ts';
import { checkFormat, latestFormat, migrate } from './migrations.ts';

export const MARK = 'campaign';

const backupSchema = z.strictObject({
  spellwright: z.literal(MARK),
  format: z.int(),
  ruleset: z.string(),
  /** Format 1 had one. It is not taken over, or two copies would roll the same dice. */
  seed: z.unknown().optional(),
  versions: z.array(z.unknown()),
  entries: z.array(z.unknown()),
  slots: z.record(z.string(), z.unknown()),
  pictures: z.record(z.string(), z.strictObject({ type: z.string(), base64: z.base64() })),
});

/** Where a file came from, and that it was deleted, are about that file alone. */
export const slotsToSend = ({ origin, deleted, ...slots }: CampaignData['slots']) => slots;

/** A whole campaign as JSON: its records, journal and pictures. */
export function toBackup({ ruleset, versions, entries, slots, pictures }: CampaignData): object {
  const encoded = Object.entries(pictures).map(
    ([hash, { type, bytes }]) => [hash, { type, base64: uint8ArrayToBase64(bytes) }] as const,
  );
  const whole = { ruleset, versions, entries, slots: slotsToSend(slots), pictures: Object.fromEntries(encoded) };
  return { spellwright: MARK, format: latestFormat(), ...whole };
}

/** The campaign that a backup holds, or the one in which a scene begins. */
export async function campaignFrom(json: unknown, defaults?: SceneDefaults): Promise<CampaignData> {
  if (!isPlainObject(json) || !('spellwright' in json)) return (await readScene(json, defaults)).start;
  const { format, unchecked } = readBackup(json);
  const ruleSet = await loadRuleSet(unchecked.ruleset);
  const data = migrate(unchecked, format, ruleSet);
  verify(ruleSet, data);
  return data;
}

/** Checks only a backup's outline. */
export function readBackup(json: unknown): { format: number; unchecked: CampaignData } {
  const { format } = parseWith(z.object({ format: z.int() }), json);
  checkFormat('This campaign', format);
  const { ruleset, versions, entries, slots, pictures } = parseWith(backupSchema, json);
  const decoded = Object.entries(pictures).map(
    ([hash, { type, base64 }]) => [hash, { type, bytes: base64ToUint8Array(base64) }] as const,
  );
  const unchecked = { ruleset, versions, entries, slots, pictures: Object.fromEntries(decoded) } as CampaignData;
  return { format, unchecked };
}
