import { InputError, within } from '../../dice/index.ts';
import { byFieldName, fieldNamed } from '../../engine/fields/field.ts';
import { type Prepared, prepare } from '../../engine/prepare.ts';
import { compare } from '../../odds/choosers.ts';
import type { Effort } from '../../odds/effort.ts';
import { eventOdds } from '../../odds/events.ts';
import type { Finding } from '../answer.ts';
import type { QuestionOf } from '../question.ts';
import type { Subject } from '../trial.ts';
import { fewest, named, planned } from './shared.ts';

export function findAdvice({ ruleSet, source }: Subject, question: QuestionOf<'advice'>, effort: Effort): Finding {
  const prepared = prepare(ruleSet, source, question);
  const all = choosersFor(prepared, question.choose).map((chooser) =>
    compare(prepared, question, chooser, question, effort),
  );
  const comparisons = question.choose ? all : all.filter(({ candidates }) => candidates.length > 1);
  const candidates = comparisons.flatMap((comparison) => comparison.candidates);
  const plan = planned(prepared);
  if (candidates.every(({ refusal }) => refusal)) {
    const refusal = candidates[0]?.refusal ?? plan.refusal;
    return { ...plan, refusal, notes: refusal ? [] : ['As things stand there is nothing to choose.'] };
  }
  // The figures are those of the first advice, once taken.
  const [first] = comparisons;
  const input = {
    ...byFieldName(prepared.action.fields, question.input),
    ...(first?.advisedValue !== undefined && { [first.field]: first.advisedValue }),
  };
  const advised = prepare(ruleSet, source, { ...question, input });
  const odds = advised.refusals.length > 0 ? undefined : eventOdds(advised, effort);
  const samples = fewest(odds?.samples, ...candidates.map((candidate) => candidate.samples));
  return { ...planned(advised), refusal: undefined, chances: odds?.chances.map(named) ?? [], comparisons, samples };
}

/** Any field can be chosen by its odds, whether or not the rule set thought of it. */
function choosersFor({ action }: Prepared, choose: string | undefined) {
  const { choosers = [], fields, events } = action;
  if (!events) throw new InputError(`"${action.title}" leaves nothing to chance, so there is no advice to give.`);
  if (choose === undefined) return choosers;
  const field = within(['choose'], () => fieldNamed(fields, choose));
  return [choosers.find((chooser) => chooser.field === field) ?? { title: fields[field]?.label ?? field, field }];
}
