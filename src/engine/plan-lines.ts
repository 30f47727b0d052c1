import type { Prepared } from './prepare.ts';
import type { Statement } from './report.ts';
import type { World } from './world.ts';

/** The plan's numbers go in the report too, so that the log can still explain them. */
export function amountLines({ desk, input }: Prepared): Statement[] {
  const who = typeof input.written.caster === 'string' ? input.written.caster : undefined;
  return [...desk.amounts.values()].map(({ label, value, unit, rule, reasons }) => ({
    rule,
    text: `${label}: ${amountText(value, unit)}`,
    reasons,
    who,
    audience: who === undefined ? 'gm' : [who],
    planned: true,
  }));
}

export function amountText(value: number | string | boolean, unit?: string): string {
  const text = typeof value === 'boolean' ? (value ? 'yes' : 'no') : String(value).replace(/^-/, '−');
  return unit === undefined ? text : `${text}${unit === '%' ? '' : ' '}${unit}`;
}

export function houseRuleLines(...worlds: readonly World[]): Statement[] {
  const used = new Map(worlds.flatMap((world) => [...(world.houseRulesUsed ?? [])]));
  return [...used].map(([{ rule }, text]) => ({ rule, text, audience: 'all', planned: true }));
}
