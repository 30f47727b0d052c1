import * as z from 'zod';
import { InputError, within } from '../dice/index.ts';
import { parseWith } from '../engine/parse.ts';
import { CAMPAIGN, kindOfKey } from '../engine/records.ts';
import { nameClaimed } from '../engine/renaming.ts';
import type { RuleSet } from '../engine/rule-set.ts';
import { LAST_RENAME } from './past-names.ts';
import type { CampaignRows } from './store.ts';

const count = z.int().min(0);
const faces = z.array(z.int());
const audience = z.union([z.enum(['all', 'gm']), z.array(z.string())]);
const reasons = z.array(z.object({ label: z.string(), value: z.number(), audience: audience.optional() }));
const roll = z.object({ faces, sides: faces, modifiers: reasons });
const lines = z.array(
  z.object({
    rule: z.string(),
    text: z.string(),
    audience,
    who: z.string().optional(),
    told: z.string().optional(),
    reasons: reasons.optional(),
    roll: roll.optional(),
  }),
);
const intent = z.object({ action: z.string(), input: z.record(z.string(), z.unknown()).optional() });

const part = z.union([z.string(), z.record(z.string(), z.unknown())]);
const text = z.union([z.string(), z.array(part)]);

export const versionSchema = z.strictObject({ key: z.string(), seq: count, record: z.unknown() });

/** These and the two below are the fields that every format has. */
export const entryFields = {
  seq: count,
  kind: z.enum(['action', 'undo', 'redo', 'correction']),
  status: z.enum(['live', 'undone', 'replaced', 'final']),
  actor: z.string(),
  writtenAt: z.string(),
  clock: count,
  headline: z.string(),
  target: count.optional(),
  intent: intent.optional(),
  caster: z.string().optional(),
  faces,
  sides: faces,
  lines,
  moves: z.array(z.object({ who: z.string(), label: z.string(), from: z.number(), to: z.number() })),
  base: count,
  before: z.record(z.string(), count),
};

export const pendingFields = {
  id: count,
  step: count,
  actor: z.string(),
  caster: z.string().optional(),
  intent,
  base: count,
  need: z.object({ kind: z.enum(['dice', 'answer']) }),
  receipts: z.array(z.string()),
};

export const slotFields = { draws: count.optional(), waits: count.optional() };

const reportSchema = z.object({
  headline: z.string(),
  plan: lines.optional(),
  lines: z.array(z.union([count, z.tuple([count, lines.element])])),
  moves: z.array(count),
  involves: z.array(count),
});

const entrySchema = z.object({
  ...entryFields,
  read: z.array(z.string()).optional(),
  renames: z.array(z.object({ key: z.string(), from: z.string(), to: z.string() })).optional(),
  involves: z.array(z.object({ key: z.string(), name: z.string() })),
  told: z.record(z.string(), reportSchema),
});

const pendingSchema = z.object({
  ...pendingFields,
  title: text,
  namedAt: count,
  kept: z.array(z.object({ id: z.string(), faces, sides: faces })),
  ahead: faces,
  statements: z.array(z.object({ rule: z.string(), text, audience })),
  planLength: count,
});

const slotsSchema = z.object({
  ...slotFields,
  pending: z.array(pendingSchema).optional(),
  [LAST_RENAME]: count.optional(),
});

/** Checks that a campaign from outside is whole and can be played, and throws the place and cause of its first fault. */
export function verify(ruleSet: RuleSet, data: CampaignRows): { entries: number; versions: number } {
  const keysWritten: string[][] = [];
  for (const entry of data.entries) {
    const index = keysWritten.length;
    keysWritten.push(within(['entries', index], () => verifyEntry(entry, index + 1)));
  }
  const versions = verifyVersions(ruleSet, data.versions, keysWritten);
  within(['slots'], () => parseWith(slotsSchema, data.slots));
  return { entries: keysWritten.length, versions };
}

/** Gives the keys of the records that it wrote. */
function verifyEntry(entry: unknown, expectedSeq: number): string[] {
  const { seq, base, target = 0, before } = parseWith(entrySchema, entry);
  if (seq !== expectedSeq) throw new InputError(`Entry ${expectedSeq} is missing.`);
  if ([base, target, ...Object.values(before)].some((earlier) => earlier >= seq)) {
    throw new InputError('It refers to an entry that comes after it.');
  }
  return Object.keys(before);
}

/** Gives their number. */
function verifyVersions(ruleSet: RuleSet, versions: Iterable<unknown>, keysWritten: readonly string[][]): number {
  const written = new Set<string>();
  const names = new Map<string, string>();
  let lastSeq = 0;
  for (const version of versions) {
    within(['versions', written.size], () => {
      const { key, seq, record } = parseWith(versionSchema, version);
      const kind = ruleSet.kind(kindOfKey(key));
      if (seq < lastSeq || seq > keysWritten.length || written.has(`${seq} ${key}`)) {
        throw new InputError('It is out of step with the journal.');
      }
      lastSeq = seq;
      written.add(`${seq} ${key}`);
      names.delete(key);
      if (record === null) return;
      const parsed = within(['record'], () => parseWith(kind.schema, record));
      names.set(key, nameClaimed(kind, parsed.name));
      const lacking = Object.entries(parsed).find(
        ([name, value]) => value !== undefined && !Object.hasOwn(record as object, name),
      );
      if (lacking) throw new InputError('This is required.', ['record', lacking[0]]);
    });
  }
  if (new Set(names.values()).size < names.size) throw new InputError('Two records have one name.', ['versions']);
  if (!written.has(`0 ${CAMPAIGN.keyOf('campaign')}`)) throw new InputError('The campaign has no title.', ['versions']);
  for (const [index, keys] of keysWritten.entries()) {
    const seq = index + 1;
    const lost = keys.find((key) => !written.has(`${seq} ${key}`));
    if (lost) throw new InputError(`What entry ${seq} wrote to ${lost} is missing.`, ['versions']);
  }
  return written.size;
}
