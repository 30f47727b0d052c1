import type { Staged } from '../../host/api-types.ts';
import { api } from './client.ts';

/** A record as the server has it now, unless it has been removed. */
export async function latestRecord(id: string, kind: string, name: unknown, query?: Staged) {
  const params = { id };
  const all =
    kind === 'spell'
      ? (await api('GET /api/campaigns/:id/spells', { params })).spells
      : (await api('GET /api/campaigns/:id/records', { params, query })).kinds.find((each) => each.kind === kind)
          ?.records;
  return all?.find((each) => each.name === name);
}

/** An option's value, or a table's rows, as the server has them now. */
export async function latestHouseRule(id: string, kind: 'options' | 'tables', ruleId: string) {
  const all = await api('GET /api/campaigns/:id/house-rules', { params: { id } });
  const rule = all[kind].find((each) => each.id === ruleId);
  if (!rule) throw new Error('These rules no longer have that house rule.');
  return { value: 'rows' in rule ? rule.rows : rule.value, stamp: rule.stamp };
}
