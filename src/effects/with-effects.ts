import type { Action } from '../engine/action.ts';
import type { BaseCaster, BaseSpell, Creature } from '../engine/records.ts';
import type { Rule } from '../engine/report.ts';
import type { RuleSet, RuleSetDefinition } from '../engine/rule-set.ts';
import { addEffectAction } from './actions/add-effect.ts';
import { setInsideAction, useEffectAction } from './actions/lasting.ts';
import { makeTestAction } from './actions/make-test.ts';
import { takeBlowAction } from './actions/take-blow.ts';
import { lastingRules } from './lasting.ts';
import type { EffectRules } from './rules.ts';
import { statsOf } from './vocabulary.ts';

const RULES: Readonly<Record<string, Rule>> = {
  'core.steps': {
    title: 'What a spell does',
    summary:
      'A spell is a list of steps: tests, harm, healing, effects, removals, summons, areas, tables and notes. ' +
      'The GM is asked for an amount or a duration that the spell leaves open.',
    ruling:
      'A duration for each so many points of failure counts whole steps, and at least one. What acts each round does ' +
      'so at the cast, and then once a round: as it begins or, with turns, at the same point of the order. One step makes at most 100 hits or creatures.',
  },
  'core.tests': {
    title: 'Any test',
    summary:
      'A test takes every effect that bears on it. After a failure, a reroll that a spell has granted is offered.',
    ruling:
      'In an opposed test a lone pass wins, and of two passes the one with more whole tens to spare. A draw counts as a failure, unless the spell says what follows from one.',
  },
  'core.blows': {
    title: 'Any blow',
    summary: 'Damage from outside a spell meets toughness, armour and magical protection, and ends what a wound ends.',
  },
};

const QUESTIONS = {
  amount: 'An amount that a spell leaves to the GM.',
  duration: 'How long a spell lasts, if its duration cannot be read.',
  choice: 'Which change or creature a caster picks.',
  reroll: 'Whether to spend a reroll that a spell has granted.',
  'which-effect': 'Which spell is dispelled.',
};

const byLasting = new WeakMap<object, EffectRules>();

/** The words and steps of a rule set that runs its spells on the interpreter. */
export function effectRulesOf({ lasting }: RuleSet): EffectRules | undefined {
  return lasting && byLasting.get(lasting);
}

/** Gives a rule set the interpreter's actions, rules and questions, and lets its effects go on working. */
export function withEffects<
  Caster extends BaseCaster & Body,
  Figure extends Body,
  Spell extends BaseSpell,
  Body extends Creature,
>(
  rules: EffectRules<Body, Spell>,
  definition: RuleSetDefinition<Caster, Figure, Spell>,
): RuleSetDefinition<Caster, Figure, Spell> {
  const general: EffectRules = rules;
  const lasting = lastingRules(general);
  byLasting.set(lasting, general);
  const actions = [makeTestAction, takeBlowAction, addEffectAction, useEffectAction, setInsideAction];
  const isNew = ({ id }: Action) => definition.actions.every((own) => own.id !== id);
  return {
    ...definition,
    lasting,
    spellMechanics: rules.shortFields,
    isDown: general.isDown,
    effectStats: { ...definition.effectStats, ...statsOf(rules.vocabulary) },
    rules: { ...definition.rules, ...RULES },
    questions: { ...QUESTIONS, ...definition.questions },
    namesInQuestions: { choice: { answer: 'beast' }, ...definition.namesInQuestions },
    actions: [...definition.actions, ...actions.map((make) => make(general)).filter(isNew)],
  };
}
