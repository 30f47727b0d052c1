import { InputError } from '../dice/index.ts';
import type { Action } from './action.ts';
import { Desk } from './desk.ts';
import { followInput, type ReadInput, readInput } from './fields/field.ts';
import { idOf } from './ids.ts';
import { suggest } from './names.ts';
import { isPlainObject } from './parse.ts';
import type { BaseCaster, BaseSpell } from './records.ts';
import type { Refusal } from './report.ts';
import type { RuleSet } from './rule-set.ts';
import { type Declarations, kindOfQuestion, type OneOff, type Table } from './table.ts';
import { CREATURE, phrase, privately } from './text.ts';
import { settle } from './time/settle.ts';
import type { RecordSource } from './world.ts';

/** What someone wants to do, before any dice. */
export interface Intent {
  readonly action: string;
  readonly input?: Readonly<Record<string, unknown>> | undefined;
  readonly answers?: Declarations['answers'];
  readonly modifiers?: readonly OneOff[] | undefined;
  /** The GM's note on pushing the action through if it is refused. */
  readonly override?: string | undefined;
}

/** An action that has been read and planned against one state of the world. */
export interface Prepared {
  readonly action: Action;
  readonly source: RecordSource;
  readonly input: ReadInput;
  readonly desk: Desk;
  readonly declared: Declarations;
  /** What stands in the way. It is empty when the action can go ahead, by the rules or by the GM's word. */
  readonly refusals: readonly Refusal[];
  /** The whole rule, ready for any table. Call it only when nothing stands in the way. */
  resolve(table: Table): object;
}

export function prepare(ruleSet: RuleSet, source: RecordSource, intent: Intent): Prepared {
  const action = ruleSet.action(intent.action);
  checkAnswers(ruleSet, intent.answers ?? {});
  const desk = new Desk(ruleSet, source);
  const input = readInput(action.fields, intent.input ?? {}, desk);
  const planned = desk.run(() => action.plan(input.values, desk));
  if (action.group === 'casting') noteSpell(input.values.spell, desk);

  const overridden = intent.override !== undefined && planned !== undefined;
  if (overridden) {
    for (const { reason } of desk.refusals) {
      // A reason may name anyone, and the note is the GM's.
      const why = privately(`: ${reason} (${intent.override || 'no note'})`, ' a rule.');
      desk.note('core.override', phrase`The GM overrides${why}`, { tone: 'warning' });
    }
  }
  const actor = action.keepsActivity || action.group === 'gm' ? undefined : casterOf(input);
  return {
    action,
    source,
    input,
    desk,
    declared: {
      answers: intent.answers,
      oneOffs: intent.modifiers,
      mainRoll: action.mainRoll && idOf(action.mainRoll),
    },
    refusals: overridden
      ? []
      : desk.refusals.map((refusal) => (planned ? refusal : { ...refusal, overridable: false })),
    resolve(table) {
      if (!planned) throw new Error(`"${action.id}" was forbidden, so it cannot be resolved.`);
      if (actor?.activity) table.update(ruleSet.casters, actor.name, () => ({ activity: undefined }));
      const outcome = action.resolve(planned.plan, table);
      if (table.keepsRecords) settle(table);
      return outcome;
    },
  };
}

/** The same plan with other one-off modifiers, which no plan depends on. */
export function withOneOffs(prepared: Prepared, oneOffs: Intent['modifiers']): Prepared {
  const { answers, mainRoll } = prepared.declared;
  return { ...prepared, declared: { answers, oneOffs, mainRoll } };
}

/** The casters and figures that an action's input names. */
export function creaturesNamed({ action, input, desk }: Prepared): string[] {
  const names = new Set<string>();
  followInput(action.fields, input.written, desk, (kind, name) => {
    if (kind === CREATURE && desk.kindOfCreature(name)) names.add(name);
    return name;
  });
  return [...names];
}

/** The caster who acts, by the convention that such a field is called `caster`. */
export function casterOf({ values }: ReadInput): BaseCaster | undefined {
  return isPlainObject(values.caster) ? (values.caster as BaseCaster) : undefined;
}

function checkAnswers({ questions }: RuleSet, answers: object): void {
  const unknown = Object.keys(answers).find((id) => !Object.hasOwn(questions, kindOfQuestion(id)));
  if (unknown === undefined) return;
  throw new InputError(`These rules ask no such question. ${suggest(unknown, Object.keys(questions))}`, [
    'answers',
    unknown,
  ]);
}

function noteSpell(spell: unknown, desk: Desk): void {
  if (!isPlainObject(spell)) return;
  const { page, notes, notesShown } = spell as BaseSpell;
  if (page !== undefined) desk.note('core.spell-notes', /^\d+$/.test(`${page}`) ? `See page ${page}.` : `See ${page}.`);
  if (notes) desk.note('core.spell-notes', notes, { audience: notesShown ? 'all' : 'gm' });
}
