// Making one test, with all that effects do to it.
import { field } from '../engine/fields/index.ts';
import { type Effect, titleOf } from '../engine/lasting.ts';
import type { Creature } from '../engine/records.ts';
import type { Modifier } from '../engine/report.ts';
import type { Roll } from '../engine/roll.ts';
import type { Table, TestRequest } from '../engine/table.ts';
import { person, phrase } from '../engine/text.ts';
import { changeEffect, effectModifiers, effectsOn, endEffects } from '../engine/time/effects.ts';
import type { EffectRules, Trial, Tried } from './rules.ts';

/** An open-ended roll has no worst result, so margins are counted no further than this. */
const WIDEST_MARGIN = 300;
const SPEND = field.toggle('Use it', { default: true });

function stepsBeyond(size: number, isBeyond: (points: number) => boolean): number {
  let steps = 0;
  while ((steps + 1) * size <= WIDEST_MARGIN && isBeyond((steps + 1) * size)) steps++;
  return steps;
}

/** A test of a d100 at or under a target. */
export function testUnder(table: Table, request: TestRequest): Tried {
  const { roll, passAt } = table.rollUnder(request);
  const passed = roll.atMost(passAt);
  return {
    passed,
    margin: (size) =>
      stepsBeyond(size, (points) => (passed ? roll.atMost(passAt - points) : roll.atLeast(passAt + points))),
    passesSwapped() {
      const face = roll.value() % 100;
      return ((face % 10) * 10 + Math.floor(face / 10) || 100) <= passAt;
    },
  };
}

/** A test of a roll that must reach a number. */
export function testReaching(roll: Roll<unknown>, needs: number): Tried {
  const passed = roll.atLeast(needs);
  return {
    passed,
    margin: (size) =>
      stepsBeyond(size, (points) => (passed ? roll.atLeast(needs + points) : roll.atMost(needs - points))),
  };
}

/** What a creature's effects do to someone else's roll. Those on a stranger are the GM's to know. */
export function modifiersOn(creature: Creature, stats: readonly string[]): Modifier[] {
  if (creature.effects.length === 0) return [];
  const all = stats.flatMap((stat) => effectModifiers(creature, stat));
  return creature.side === 'party' ? all : all.map((each) => ({ ...each, audience: 'gm' }));
}

/** What effects do to any test of one creature's, and to an attack on another. */
export function testModifiers(test: string, tester: Creature, attacked?: Creature): Modifier[] {
  const own = effectModifiers(tester, 'tests');
  if (!attacked || attacked.effects.length === 0) return own;
  return [...own, ...modifiersOn(attacked, ['attackers', `attackers-${test}`])];
}

function secondChance(table: Table, { test, tester }: Trial<Creature>, tried: Tried): Effect | undefined {
  if (tester.effects.length === 0) return undefined;
  return effectsOn(table, tester.name).find(
    ({ rerolls }) => rerolls && (rerolls.of?.includes(test) ?? true) && (!rerolls.swaps || tried.passesSwapped?.()),
  );
}

/** Takes one from an effect's rerolls, and ends it with the last. */
export function spendReroll(table: Table, name: string, effect: Effect): void {
  const { rerolls } = effect;
  if (rerolls?.left === undefined) return;
  if (rerolls.left > 1) changeEffect(table, name, effect, { rerolls: { ...rerolls, left: rerolls.left - 1 } });
  else endEffects(table, name, (other) => other === effect, 'is used up');
}

/** Makes a test. After a failure it offers a reroll that a spell has granted, and it ends what lasts for one test. */
export function makeTest(roll: EffectRules['test'], trial: Trial<Creature>, table: Table): Tried {
  const { tester, rule, audience } = trial;
  let tried = roll(trial, table);
  const effect = tried.passed ? undefined : secondChance(table, trial, tried);
  if (effect) {
    const offer = effect.rerolls?.swaps ? 'Swap the digits' : 'Roll again';
    const text = phrase`${person(tester)} has failed. ${offer} with ${titleOf(effect)}?`;
    if (table.ask({ id: 'reroll', to: tester.name, rule, text, field: SPEND, default: true, eachTime: true })) {
      table.say(effect.rule, phrase`${person(tester)} uses ${titleOf(effect)}.`, { who: tester.name, audience });
      spendReroll(table, tester.name, effect);
      tried = effect.rerolls?.swaps ? { passed: true, margin: () => 0 } : roll(trial, table);
    }
  }
  const isSpent = ({ endsOn, modifiers = {} }: Effect) =>
    !!endsOn?.includes('tested') && ('tests' in modifiers || trial.test in modifiers);
  if (tester.effects.some(isSpent)) endEffects(table, tester.name, isSpent, 'is used up');
  return tried;
}
