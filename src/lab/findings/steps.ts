import { within } from '../../dice/index.ts';
import { byFieldName } from '../../engine/fields/field.ts';
import { field } from '../../engine/fields/index.ts';
import { type Intent, prepare } from '../../engine/prepare.ts';
import { formatDuration } from '../../engine/time/durations.ts';
import { World } from '../../engine/world.ts';
import type { Leg } from '../../odds/course/course.ts';
import { HORIZON } from '../../odds/forecast.ts';
import type { ActionStep, CourseStep } from '../question.ts';
import { intentText } from '../title.ts';
import type { Subject } from '../trial.ts';

export interface NamedLeg extends Leg {
  readonly label: string;
}

/** A caster's steps as the legs of a course. Each is read once here, so that a fault in it is named by its place. */
export function legsOf(subject: Subject, caster: string, steps: readonly CourseStep[]): NamedLeg[] {
  return steps.map((step, index) =>
    within(['steps', index], () => {
      if (!('rest' in step)) return actionLeg(subject, caster, step);
      const seconds = within(['rest'], () => secondsIn(subject, step.rest));
      const activity = activityOf(subject, caster, step.activity);
      const label = `${activity.label}, ${formatDuration(seconds)}`;
      return { label, intent: resting(subject, caster, activity.id, seconds), times: 1 };
    }),
  );
}

function actionLeg(subject: Subject, caster: string, { times, ...given }: ActionStep): NamedLeg {
  const { fields } = subject.ruleSet.action(given.action);
  const intent = { ...given, input: { ...('caster' in fields && { caster }), ...byFieldName(fields, given.input) } };
  prepare(subject.ruleSet, subject.source, intent);
  const untilSpent = times === 'all';
  const label = `${intentText(subject, given)}${untilSpent ? ' until spent' : times > 1 ? ` × ${times}` : ''}`;
  return { label, intent, times: untilSpent ? HORIZON : times, openEnded: untilSpent, cautious: untilSpent };
}

export function secondsIn({ ruleSet, source }: Subject, span: string): number {
  return field.duration('Time').read(span, { world: new World(ruleSet, source), input: {} });
}

export function activityOf({ ruleSet, source }: Subject, caster: string, given: string | undefined) {
  const { time, casters } = ruleSet;
  const world = new World(ruleSet, source);
  const choices = Object.entries(time.activities).map(([value, { label }]) => ({ value, label }));
  const usual = 'sleep' in time.activities ? 'sleep' : time.usualActivity(world.get(casters, caster));
  const id = within(['activity'], () => field.choice('Activity', choices).read(given ?? usual, { world, input: {} }));
  return { id, label: time.activities[id]?.label ?? id };
}

/** Time passing for one caster. The others are kept busy, so that their dice do not multiply the cases. */
export function resting({ ruleSet, source }: Subject, caster: string, activity: string, seconds: number): Intent {
  const busy = source.list(ruleSet.casters.id).map(({ name }) => [name, ruleSet.time.fightActivity]);
  return { action: 'pass-time', input: { seconds, activity: { ...Object.fromEntries(busy), [caster]: activity } } };
}
