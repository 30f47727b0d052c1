import { InputError } from '../../dice/index.ts';
import { describeForm, type Form } from '../../engine/fields/form.ts';
import type { Intent } from '../../engine/prepare.ts';
import type { Amount } from '../../engine/report.ts';
import { askOdds, askPlan, type OddsResult } from '../asking.ts';
import { checkMayAct, checkMayTry } from '../permissions.ts';
import { linesFor, reasonsFor } from './lines.ts';
import { inputWithCaster, offerOf, ownCasters } from './offers.ts';
import type { Sight } from './sight.ts';
import type { Preview, PreviewRequest } from './types.ts';
import type { Vantage } from './vantage.ts';

const CAVEAT = 'These odds use only what you know: foes count as ordinary, and what you have not sensed is left out.';

/** An intent that the viewer may ask about, with their caster filled in. Anything else throws `Refused`. */
export function allowedIntent(vantage: Vantage, intent: Intent): Intent {
  const { ruleSet, viewer } = vantage;
  const action = ruleSet.action(intent.action);
  checkMayTry(viewer, action);
  const { answers, modifiers, override } = intent;
  const input = inputWithCaster(vantage, action, intent);
  if (input.caster !== undefined) checkMayAct(viewer, action, { action: action.id, input, override });
  return { action: action.id, input, answers, modifiers, override };
}

/** The form, plan and odds of an action, from what the viewer knows. */
export function preview(vantage: Vantage, request: PreviewRequest): Preview {
  const { ruleSet, source, world, sight } = vantage;
  const intent = allowedIntent(vantage, request);
  const action = ruleSet.action(intent.action);
  const form = describeForm(action.fields, intent.input ?? {}, world);
  const start = { action: offerOf(action), form: sight ? withOwnCasters(vantage, form) : form };
  if (!form.complete) return start;
  try {
    const result =
      request.odds === false ? askPlan(ruleSet, source, intent) : askOdds(ruleSet, source, intent, request);
    return sight ? { ...start, result: resultFor(sight, result), caveat: CAVEAT } : { ...start, result };
  } catch (error) {
    if (error instanceof InputError) return { ...start, error: error.message };
    throw error;
  }
}

function withOwnCasters(vantage: Vantage, form: Form): Form {
  const own = ownCasters(vantage);
  const fields = form.fields.map((field) => {
    if (field.name !== 'caster' || field.kind !== 'choice') return field;
    const choices = field.choices.filter(({ value }) => own.includes(value));
    return { ...field, choices, default: own.length === 1 ? own[0] : undefined };
  });
  return { ...form, fields };
}

/** It is worked out from known records alone, but some of its lines are still meant for the GM. */
function resultFor(sight: Sight, result: OddsResult): OddsResult {
  const amountFor = <T extends Amount>(amount: T): T => ({
    ...amount,
    reasons: amount.reasons && reasonsFor(sight, amount.reasons),
  });
  return {
    ...result,
    refusals: result.refusals.map((refusal) => ({ ...refusal, overridable: false })),
    amounts: result.amounts.map(amountFor),
    lines: linesFor(sight, result.lines),
  };
}
