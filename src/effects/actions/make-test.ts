import { type Action, defineAction, successEvent } from '../../engine/action.ts';
import { field } from '../../engine/fields/index.ts';
import type { Creature } from '../../engine/records.ts';
import { person, phrase } from '../../engine/text.ts';
import type { EffectRules, Trial } from '../rules.ts';
import { makeTest, testModifiers } from '../testing.ts';
import { isTurnedAside } from '../uses.ts';

const RULE = 'core.tests';

export function makeTestAction(rules: EffectRules): Action {
  const { tests } = rules.vocabulary;
  const offered = Object.entries(tests).flatMap(([value, { label, onlyInSpells }]) =>
    onlyInSpells ? [] : { value, label },
  );
  const needsOf = ({ test }: { test: string }) => tests[test]?.needs;
  const needsLabel = Object.values(tests).find(({ needs }) => needs)?.needs?.label ?? 'Needs';
  return defineAction({
    id: 'make-test',
    title: 'Make a test',
    summary:
      'Rolls any test for a caster or figure, with every effect that bears on it and any reroll that a spell has granted.',
    group: 'casting',
    actsAs: 'who',
    fields: {
      who: field.creature('Who'),
      test: field.choice('Test', offered),
      difficulty: field.number('Difficulty', {
        default: 0,
        min: -1000,
        max: 1000,
        help: 'Added to the test, so that -10 makes it harder.',
      }),
      needs: field.optional(
        field.number(needsLabel, { min: -1000, max: 1000, shown: (input: { test: string }) => !!needsOf(input) }),
      ),
      against: field.optional(
        field.creature('Attacking', { help: 'Their effects on attackers then count.', advanced: true }),
      ),
    },
    events: { success: successEvent('Passed') },
    plan({ who, test, difficulty, needs, against }, desk): Trial<Creature> {
      const usual = needsOf({ test });
      if (needs !== undefined && !usual)
        desk.forbid(RULE, 'That test is not rolled against a number of your own.', 'Give a difficulty instead.');
      const own = difficulty === 0 ? [] : [{ label: 'Difficulty', value: difficulty, rule: RULE }];
      const modifiers = [...own, ...testModifiers(test, who, against)];
      return {
        test,
        tester: who,
        against,
        modifiers,
        numbers: usual ? { needs: needs ?? usual.default } : {},
        rule: RULE,
      };
    },
    resolve(trial, table) {
      const { name } = trial.tester;
      if (trial.against && isTurnedAside(rules, table, name, trial.against, trial.test)) return { success: false };
      const { passed, reported } = makeTest(rules.test, trial, table);
      const text = passed ? phrase`${person(name)} passes.` : phrase`${person(name)} fails.`;
      if (!reported) table.say(RULE, text, { who: name, told: text, tone: passed ? 'good' : 'bad' });
      return { success: passed };
    },
    headline: ({ who, test }, { success }) =>
      phrase`${person(who)} ${success ? 'passes' : 'fails'} a test: ${tests[test]?.label ?? test}`,
  });
}
