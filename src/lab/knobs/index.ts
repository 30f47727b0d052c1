import { InputError } from '../../dice/index.ts';
import { suggest } from '../../engine/names.ts';
import { namesOf } from '../../engine/world.ts';
import { readQuestion } from '../question.ts';
import { type Studied, subjectOf, type Trial } from '../trial.ts';
import { houseRuleKnobs } from './house-rules.ts';
import { inputKnobs } from './input.ts';
import { ruleSetKnob } from './kin.ts';
import { type Knob, type KnobView, sameKnob } from './knob.ts';
import { recordKnob, recordKnobs } from './records.ts';

/** All that a question could set or vary. */
export function knobsFor(campaign: Studied, question: unknown): KnobView[] {
  return knobsIn({ ...subjectOf(campaign), question: readQuestion(question) });
}

function knobsIn(trial: Trial): KnobView[] {
  const knobs = [...inputKnobs(trial), ...houseRuleKnobs(trial)].filter(({ offers }) => offers.length > 0);
  const views = [...knobs, ...recordKnobs(trial)].map(({ turn: _, ofRecord: __, ...view }) => view);
  return trial.ruleSet.kin ? [...views, ruleSetKnob(trial.ruleSet)] : views;
}

/** A house rule goes by its id alone too, unless a field has that name. */
export function findKnob(trial: Trial, name: string): Knob | undefined {
  const among = (knobs: readonly Knob[], ...names: string[]) =>
    knobs.find((knob) => names.some((each) => sameKnob(knob.name, each)));
  const houseRule = () => among(houseRuleKnobs(trial), name, `option.${name}`, `table.${name}`);
  if (/^(option|table)\./.test(name)) return houseRule();
  return name.includes('.') ? recordKnob(trial, name) : (among(inputKnobs(trial), name) ?? houseRule());
}

export function noSuchKnob(trial: Trial, name: string): InputError {
  return new InputError(`There is nothing called "${name}" to set or vary. ${suggest(name, namesOf(knobsIn(trial)))}`);
}
