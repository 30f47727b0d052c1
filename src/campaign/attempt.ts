import type { NextFace } from '../dice/index.ts';
import { seededFaces } from '../dice/seeded.ts';
import { type Need, PlayTable, Suspension } from '../engine/play-table.ts';
import { type Intent, type Prepared, prepare } from '../engine/prepare.ts';
import type { Line } from '../engine/report.ts';
import type { World } from '../engine/world.ts';
import { Refused } from './commands.ts';
import type { Ledger } from './ledger.ts';
import { sourceAt } from './store.ts';

/** All that is known of an action when it is run. */
export interface Attempt {
  readonly intent: Intent;
  /** The entry after which it reads the world. */
  readonly base: number;
  readonly faces: readonly number[];
  readonly thenRoll: boolean;
  readonly ask: boolean;
  /** The entry that it replaces. */
  readonly corrects?: number | undefined;
}

/** An action run as far as it would go: to its outcome, or to something that it lacks. */
export type Run = { readonly prepared: Prepared; readonly table: PlayTable; readonly lines: readonly Line[] } & (
  | { readonly outcome: object; readonly need?: undefined }
  | { readonly need: Need }
);

export function run(ledger: Ledger, { intent, base, faces, thenRoll, ask }: Attempt): Run {
  const { ruleSet, store } = ledger;
  const prepared = prepare(ruleSet, sourceAt(store, base), intent);
  const { desk, source, declared, refusals } = prepared;
  if (refusals.length > 0) throw new Refused(refusals, { lines: [...desk.lines, ...houseRuleLines(desk)] });

  const play = { ...declared, rolled: faces, thenRoll: thenRoll ? freshDice(ledger) : undefined, ask };
  const table = new PlayTable(ruleSet, source, play);
  const report = () => [...desk.lines, ...amountLines(prepared), ...table.lines, ...houseRuleLines(desk, table)];
  try {
    const outcome = table.run(prepared.resolve);
    table.finish();
    return { prepared, table, outcome, lines: report() };
  } catch (signal) {
    if (signal instanceof Suspension) return { prepared, table, need: signal.need, lines: report() };
    throw signal;
  }
}

/** Each action draws a new stream of the campaign's seed, so rolling again after an undo is a new roll. */
function freshDice(ledger: Ledger): NextFace {
  let next: NextFace | undefined;
  return (sides) => {
    next ??= seededFaces(ledger.store.seed, ledger.count('draws'));
    return next(sides);
  };
}

/** The plan's numbers go in the report too, so that the log can still explain them. */
export function amountLines({ desk, input }: Prepared): Line[] {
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

export function houseRuleLines(...worlds: readonly World[]): Line[] {
  const used = new Map(worlds.flatMap((world) => [...world.houseRulesUsed]));
  return [...used].map(([{ rule }, text]) => ({ rule, text, audience: 'all', planned: true }));
}
