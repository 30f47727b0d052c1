import { Records } from '../campaign/records.ts';
import type { Named } from '../engine/records.ts';
import { type RecordSource, World } from '../engine/world.ts';
import { loadRuleSet } from '../rulesets/index.ts';
import type { Studied } from './trial.ts';

/** A campaign's records as they stand, as plain data that can go to another thread. */
export interface Snapshot {
  readonly ruleset: string;
  readonly records: readonly (readonly [key: string, record: Named])[];
}

export function snapshotOf(campaign: Studied): Snapshot {
  const { ruleSet } = campaign;
  const source = campaign.source();
  const world = new World(ruleSet, source);
  const records = ruleSet.kinds.flatMap((kind) =>
    world.all(kind).map((record) => [world.keyOf(kind, record.name), record] as const),
  );
  return { ruleset: ruleSet.id, records };
}

export async function openSnapshot({ ruleset, records }: Snapshot): Promise<Studied> {
  return { ruleSet: await loadRuleSet(ruleset), source: () => sourceOf(records) };
}

export function sourceOf(records: Snapshot['records']): RecordSource {
  return new Records(
    () => [],
    () => undefined,
  ).with(new Map(records));
}
