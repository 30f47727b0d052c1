import type { Intent } from '../engine/prepare.ts';
import type { RuleSet } from '../engine/rule-set.ts';
import { type RecordSource, withChanges } from '../engine/world.ts';
import { endOfFight } from '../odds/course/positions.ts';
import type { Question } from './question.ts';

/** The rules and records that a question is put to. The lab never changes them. */
export interface Subject {
  readonly ruleSet: RuleSet;
  readonly source: RecordSource;
}

/** All that the lab needs of a campaign. */
export interface Studied {
  readonly ruleSet: RuleSet;
  source(): RecordSource;
}

/** The lab stands outside any fight: who has already acted this round is no part of its questions. */
export function subjectOf(campaign: Studied): Subject {
  const { ruleSet } = campaign;
  const source = campaign.source();
  return { ruleSet, source: withChanges(source, endOfFight(source), ruleSet) };
}

/** One case of a question, with its knobs turned. */
export interface Trial extends Subject {
  readonly question: Question;
}

type IntentChange = <T extends Intent>(intent: T) => T;

/** Every action that a question names. */
export function intentsIn(question: Question): Intent[] {
  if ('steps' in question) return question.steps.filter((step) => 'action' in step);
  return 'action' in question ? [question] : [];
}

export function withIntents(question: Question, change: IntentChange): Question {
  if ('action' in question) return change(question);
  if (!('steps' in question)) return question;
  return { ...question, steps: question.steps.map((step) => ('action' in step ? change(step) : step)) };
}
