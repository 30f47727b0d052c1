import { within } from '../../../dice/index.ts';
import type { Action } from '../../../engine/action.ts';
import { World } from '../../../engine/world.ts';
import { eventNames } from '../../../odds/advice.ts';
import type { CourseResult, Leg } from '../../../odds/course/course.ts';
import { runCourse } from '../../../odds/course/run.ts';
import type { Effort } from '../../../odds/effort.ts';
import { endingsOf } from '../../../odds/forecast.ts';
import { chanceOfAny, measureOf } from '../../../odds/measures.ts';
import type { Tallies } from '../../../odds/quiet-table.ts';
import type { Finding, NamedChance, Trend } from '../answer.ts';
import type { QuestionOf } from '../question.ts';
import type { Subject } from '../trial.ts';
import { endingText } from './forecast.ts';
import { legsOf, type NamedLeg } from './steps.ts';

export function findEvening(subject: Subject, question: QuestionOf<'evening'>, effort: Effort): Finding {
  const { ruleSet, source } = subject;
  const start = new World(ruleSet, source);
  const { name } = within(['caster'], () => start.get(ruleSet.casters, question.caster));
  const gauge = (world: World): Tallies =>
    new Map(
      ruleSet.viewCaster(world.get(ruleSet.casters, name), world).meters.map(({ label, value }) => [label, value]),
    );
  const steps = legsOf(subject, name, question.steps);
  const actions = steps.map(({ intent }) => ruleSet.action(intent.action));
  const legs = steps.map((leg) => ({ ...leg, score: scoreFor(ruleSet.action(leg.intent.action)) }));
  const result = runCourse({ ruleSet, source, legs, gauge }, effort);

  const { method, counts } = result;
  const mishaps = new Set(actions.flatMap(mishapsOf).map(({ label }) => label));
  const counted = [...counts].map(([count, weights]) => measureOf(count, weights, method));
  const meters = [...(result.legs.at(-1)?.gauges ?? [])].map(([meter, weights]) =>
    measureOf(`${meter} at the end`, weights, method),
  );
  const happened = counted.filter(({ measure }) => mishaps.has(measure));
  return {
    chances: [
      ...happened.map(
        (each): NamedChance => ({ label: `${each.measure}, at least once`, tone: 'bad', ...chanceOfAny(each) }),
      ),
      ...cutShort(steps, result),
    ],
    measures: [...meters, ...counted.filter((each) => !happened.includes(each))],
    leading: 1,
    trend: trendOf(gauge(start), steps, result),
    notes: [],
    samples: method.samples,
  };
}

const mishapsOf = (action: Action) => eventNames(action).filter(({ tone }) => tone === 'bad');

function scoreFor(action: Action): Leg['score'] {
  const mishaps = mishapsOf(action);
  return (events, tallies) => {
    const score = new Map<string, number>(
      action.events?.success ? [['Successes', Number(events.includes('success'))]] : [],
    );
    for (const { id, label } of mishaps) if (events.includes(id)) score.set(label, 1);
    for (const [measure, amount] of tallies) if (amount !== 0) score.set(measure, amount);
    return score;
  };
}

function cutShort(steps: readonly NamedLeg[], { legs, method }: CourseResult): NamedChance[] {
  return legs.flatMap((leg, index) =>
    endingsOf(leg, method).flatMap(({ probability, fraction, interval, ...ending }): NamedChance[] => {
      const openEnded = steps[index]?.openEnded === true;
      if (openEnded !== (ending.why === 'times')) return [];
      const what = openEnded
        ? `is still going after ${steps[index]?.times} attempts`
        : `is cut short: ${endingText(ending)}`;
      return [{ label: `Step ${index + 1} ${what}`, tone: 'warning', probability, fraction, interval }];
    }),
  );
}

function trendOf(start: Tallies, steps: readonly NamedLeg[], { legs, method }: CourseResult): Trend {
  const means = legs.map(({ gauges }) =>
    [...gauges].map(([meter, weights]) => [meter, measureOf(meter, weights, method).mean] as const),
  );
  return {
    title: 'On average, after each step',
    along: 'Step',
    stops: ['Start', ...steps.map(({ label }) => label)],
    points: [[...start], ...means].flatMap((meters, at) => meters.map(([series, value]) => ({ at, series, value }))),
  };
}
