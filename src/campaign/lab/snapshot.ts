import { kindOfKey, type Named } from '../../engine/records.ts';
import type { RecordSource } from '../../engine/world.ts';
import { loadRuleSet } from '../../rulesets/index.ts';
import type { Studied } from './trial.ts';

/** A campaign's records as they stand, as plain data that can go to another thread. */
export interface Snapshot {
  readonly ruleset: string;
  readonly records: readonly (readonly [key: string, record: Named])[];
}

export function snapshotOf(campaign: Studied): Snapshot {
  const { ruleSet } = campaign;
  const source = campaign.source();
  const records = ruleSet.kinds.flatMap((kind) =>
    source.list(kind.id).map((record) => [kind.keyOf(record.name), record] as const),
  );
  return { ruleset: ruleSet.id, records };
}

export async function openSnapshot({ ruleset, records }: Snapshot): Promise<Studied> {
  return { ruleSet: await loadRuleSet(ruleset), source: () => sourceOf(records) };
}

export function sourceOf(records: Snapshot['records']): RecordSource {
  const byKey = new Map(records);
  const lists = new Map<string, Named[]>();
  for (const [key, record] of byKey) {
    const list = lists.get(kindOfKey(key)) ?? [];
    lists.set(kindOfKey(key), list);
    list.push(record);
  }
  return { read: (key) => byKey.get(key), list: (kind) => lists.get(kind) ?? [] };
}
