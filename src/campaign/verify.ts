import * as z from 'zod';
import { InputError, within } from '../dice/index.ts';
import { parseWith } from '../engine/parse.ts';
import { CAMPAIGN, kindOfKey } from '../engine/records.ts';
import type { RuleSet } from '../engine/rule-set.ts';
import type { CampaignData } from './store.ts';

const count = z.int().min(0);
const faces = z.array(z.int());
const audience = z.union([z.enum(['all', 'gm']), z.array(z.string())]);
const lines = z.array(z.object({ rule: z.string(), text: z.string(), audience }));
const intent = z.object({ action: z.string(), input: z.record(z.string(), z.unknown()).optional() });

const versionSchema = z.strictObject({ key: z.string(), seq: count, record: z.unknown() });

const entrySchema = z.object({
  seq: count,
  kind: z.enum(['action', 'undo', 'redo', 'correction']),
  status: z.enum(['live', 'undone', 'replaced', 'final']),
  actor: z.string(),
  writtenAt: z.string(),
  clock: count,
  headline: z.string(),
  target: count.optional(),
  intent: intent.optional(),
  faces,
  sides: faces,
  lines,
  moves: z.array(z.object({ who: z.string(), label: z.string(), from: z.number(), to: z.number() })),
  base: count,
  before: z.record(z.string(), count),
});

const pendingSchema = z.object({
  id: count,
  step: count,
  actor: z.string(),
  title: z.string(),
  intent,
  base: count,
  faces,
  holds: z.array(z.string()),
  need: z.object({ kind: z.enum(['dice', 'answer']) }),
  lines,
  receipts: z.array(z.string()),
});

const slotsSchema = z.object({
  pending: z.array(pendingSchema).optional(),
  draws: count.optional(),
  waits: count.optional(),
});

/** Checks that a campaign from outside is whole and can be played, and throws the place and cause of its first fault. */
export function verify(ruleSet: RuleSet, data: CampaignData): void {
  data.entries.forEach((entry, index) => {
    within(['entries', index], () => verifyEntry(entry, index + 1));
  });
  verifyVersions(ruleSet, data);
  within(['slots'], () => parseWith(slotsSchema, data.slots));
}

function verifyEntry(entry: unknown, expectedSeq: number): void {
  const { seq, base, target = 0, before } = parseWith(entrySchema, entry);
  if (seq !== expectedSeq) throw new InputError(`Entry ${expectedSeq} is missing.`);
  if ([base, target, ...Object.values(before)].some((earlier) => earlier >= seq)) {
    throw new InputError('It refers to an entry that comes after it.');
  }
}

function verifyVersions(ruleSet: RuleSet, { versions, entries }: CampaignData): void {
  const written = new Set<string>();
  let lastSeq = 0;
  versions.forEach((version, index) => {
    within(['versions', index], () => {
      const { key, seq, record } = parseWith(versionSchema, version);
      const kind = ruleSet.kind(kindOfKey(key));
      if (seq < lastSeq || seq > entries.length || written.has(`${seq} ${key}`)) {
        throw new InputError('It is out of step with the journal.');
      }
      lastSeq = seq;
      written.add(`${seq} ${key}`);
      if (record === null) return;
      const parsed = within(['record'], () => parseWith(kind.schema, record));
      if (kind.keyOf(parsed.name) !== key) throw new InputError(`"${parsed.name}" is filed under another name.`);
      const lacking = Object.entries(parsed).find(
        ([name, value]) => value !== undefined && !Object.hasOwn(record as object, name),
      );
      if (lacking) throw new InputError('This is required.', ['record', lacking[0]]);
    });
  });
  if (!written.has(`0 ${CAMPAIGN.keyOf('campaign')}`)) throw new InputError('The campaign has no title.', ['versions']);
  for (const { seq, before } of entries) {
    const lost = Object.keys(before).find((key) => !written.has(`${seq} ${key}`));
    if (lost) throw new InputError(`What entry ${seq} wrote to ${lost} is missing.`, ['versions']);
  }
}
