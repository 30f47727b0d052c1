import { InputError } from '../dice/index.ts';
import type { Chooser } from '../engine/action.ts';
import { byFieldName, type FieldView } from '../engine/fields/field.ts';
import { type Intent, type Prepared, prepare } from '../engine/prepare.ts';
import type { Amount, Refusal } from '../engine/report.ts';
import { type EventChance, eventOdds } from './events.ts';

const MOST_NUMBERS = 21;

/** One way to fill in an action, with its price and its odds, or why it cannot be done. */
export interface Candidate {
  readonly value: unknown;
  readonly label: string;
  readonly variant?: string | undefined;
  /** The fields to change to pick it. */
  readonly input: Readonly<Record<string, unknown>>;
  readonly amounts: readonly Amount[];
  readonly refusal?: Refusal | undefined;
  readonly chances: readonly EventChance[];
}

export interface Comparison {
  readonly title: string;
  readonly field: string;
  readonly candidates: readonly Candidate[];
}

/** An action's choosers, each worked out for the input as it stands. */
export function comparisons(prepared: Prepared, intent: Intent): Comparison[] {
  return (prepared.action.choosers ?? [])
    .map((chooser) => compare(prepared, intent, chooser))
    .filter(({ candidates }) => candidates.length > 1);
}

function compare(prepared: Prepared, intent: Intent, chooser: Chooser<Record<string, unknown>>): Comparison {
  const { action, desk, input, source } = prepared;
  const { title, field } = chooser;
  const view = action.fields[field]?.describe({ world: desk, input: input.values });
  const labels = new Map<unknown, string>(view?.kind === 'choice' ? view.choices.map((c) => [c.value, c.label]) : []);
  const variants = chooser.variants?.(input.values, desk) ?? [{ label: undefined, input: {} }];
  const given = byFieldName(action.fields, intent.input ?? {});
  const candidates = (chooser.values?.(input.values, desk) ?? valuesOffered(view)).flatMap((value) =>
    variants.flatMap((variant): Candidate[] => {
      const change = { ...variant.input, [field]: value };
      const tried = attempt(() => prepare(desk.ruleSet, source, { ...intent, input: { ...given, ...change } }));
      if (!tried) return [];
      const [refusal] = tried.refusals;
      const chances = refusal ? [] : eventOdds(tried).chances;
      const about = { value, label: labels.get(value) ?? String(value), variant: variant.label, input: change };
      return [{ ...about, amounts: [...tried.desk.amounts.values()], refusal, chances }];
    }),
  );
  return { title, field, candidates };
}

/** A value may not go with the rest of the input, and is then no candidate. */
function attempt(work: () => Prepared): Prepared | undefined {
  try {
    return work();
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

function valuesOffered(view: FieldView | undefined): readonly unknown[] {
  if (view?.kind === 'choice') return view.choices.map(({ value }) => value);
  if (view?.kind === 'switch') return [false, true];
  if (view?.kind !== 'number') return [];
  return Array.from({ length: Math.min(MOST_NUMBERS, view.max - view.min + 1) }, (_, step) => view.min + step);
}
