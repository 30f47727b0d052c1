import { hasCondition, type Trial, type Tried, testUnder, traitsOf } from '../../../effects/index.ts';
import { idOf, type Modifier, person, phrase, type Table } from '../../../engine/index.ts';
import { type Body, impliedTraits } from './body.ts';
import { STAT_LABELS, type StatId, stepOf, totalOf } from './profile.ts';
import { PRONE } from './spells/conditions.ts';
import { TESTS } from './spells/vocabulary.ts';
import type { System } from './system.ts';

const LOST_TO_PANIC: readonly (StatId | undefined)[] = ['int', 'wp', 'cl', 'ld'];

/** Banishing an illusion starts from an even chance, and goes by the levels of the two casters. */
function banishingChance({ numbers: { level = 0, theirs = level }, rule }: Trial<Body>): Modifier[] {
  const above = level - theirs;
  return [
    { label: 'An even chance', value: 50, rule },
    { label: 'Difference in level', value: above * (above > 0 ? 10 : 5), rule },
  ];
}

/** The tester's own part of the number to roll under. S and T count ten times over. */
export function ownChance(system: System, trial: Trial<Body>): Modifier[] {
  const stat = TESTS[trial.test]?.stat;
  if (!stat) return banishingChance(trial);
  const reasons = system.statReasons(trial.tester, stat);
  if (stepOf(stat) > 1) return reasons;
  return [{ label: `${STAT_LABELS[stat]} × 10`, value: totalOf(reasons) * 10, rule: trial.rule }];
}

/** The result of a test that needs no roll, and the state that decides it. */
function foregone({ test, tester, against, numbers }: Trial<Body>): { passed: boolean; why: string } | undefined {
  if (test === 'outranking') {
    const passed = (numbers.level ?? 0) >= (numbers.theirs ?? 0);
    return { passed, why: passed ? 'is of a high enough level' : 'is of too low a level' };
  }
  const { stat, sparedBy } = TESTS[test] ?? {};
  if (sparedBy?.some((trait) => traitsOf({ traitsOf: impliedTraits }, tester).includes(trait)))
    return { passed: true, why: 'is immune' };
  if ((test === 'ws' || test === 'bs') && against && hasCondition(against, PRONE))
    return { passed: true, why: 'cannot miss a prone target' };
  return LOST_TO_PANIC.includes(stat) && hasCondition(tester, 'panicked')
    ? { passed: false, why: 'is in a panic' }
    : undefined;
}

export function rollTest(system: System, trial: Trial<Body>, table: Table, target?: readonly Modifier[]): Tried {
  const { test, tester, modifiers, audience } = trial;
  const who = tester.name;
  const known = foregone(trial);
  if (known) {
    table.say('wfrp1e.base.conditions', phrase`${person(who)} ${known.why}, so there is no roll.`, { who, audience });
    return { passed: known.passed, margin: () => 0 };
  }
  const label = `${TESTS[test]?.label ?? test} test`;
  return testUnder(table, {
    id: idOf(label),
    label,
    rule: test === 'magic' || test === 'mastery' ? 'wfrp1e.magic-test' : trial.rule,
    who,
    audience,
    target: target ?? [...ownChance(system, trial), ...modifiers],
  });
}
