import { byFieldName } from '../engine/fields/field.ts';
import { type Intent, prepare } from '../engine/prepare.ts';
import type { RuleSet } from '../engine/rule-set.ts';
import type { RecordSource } from '../engine/world.ts';
import { compare } from '../odds/choosers.ts';
import type { Effort } from '../odds/effort.ts';

/**
 * The advised value of each choice that a cast leaves open, where it is not the field's own default.
 * Each chooser is weighed with the advice of those before it taken.
 */
export function advisedFor(ruleSet: RuleSet, source: RecordSource, intent: Intent, effort?: Effort) {
  const advised: Record<string, unknown> = {};
  const { id, fields, choosers = [] } = ruleSet.action(intent.action);
  const given = byFieldName(fields, intent.input ?? {});
  const open = id === 'cast' ? choosers.filter(({ field, optIn }) => !optIn && given[field] === undefined) : [];
  for (const { variants: _, ...chooser } of open) {
    const soFar = { ...intent, input: { ...given, ...advised } };
    const prepared = prepare(ruleSet, source, soFar);
    const { values } = prepared.input;
    const isShown = fields[chooser.field]?.shown({ world: prepared.desk, input: values });
    const best = isShown ? compare(prepared, soFar, chooser, { aim: chooser.aim }, effort).advisedValue : undefined;
    if (best !== undefined && best !== values[chooser.field]) advised[chooser.field] = best;
  }
  return advised;
}
