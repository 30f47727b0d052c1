import { InputError, within } from '../../dice/index.ts';
import { type Action, defineAction } from '../action.ts';
import { Desk } from '../desk.ts';
import type { InputOf } from '../fields/field.ts';
import { field } from '../fields/index.ts';
import type { BaseCaster } from '../records.ts';
import type { RuleSetDefinition } from '../rule-set.ts';
import type { Table } from '../table.ts';
import { person, phrase } from '../text.ts';
import { clockText, startOfDate } from '../time/calendar.ts';
import { DAY, formatDuration, HOUR, MINUTE, nextTimeOfDay, parseTimeOfDay, WEEK, YEAR } from '../time/durations.ts';
import { passTime } from '../time/passage.ts';
import { namesOf, type World } from '../world.ts';
import { leaveFight } from './fight.ts';

const LONGEST_SPAN = 100 * YEAR;
const A_NIGHT = 8 * HOUR;

function spanFields({ time }: RuleSetDefinition) {
  const span = (label: string, advanced = false) => field.number(label, { default: 0, decimals: true, advanced });
  return {
    weeks: span('Weeks', true),
    days: span('Days'),
    hours: span('Hours'),
    minutes: span('Minutes'),
    turns: field.number('Turns', { default: 0, advanced: true, shown: time.turnSeconds !== undefined }),
    rounds: field.number('Rounds', { default: 0, advanced: true }),
    seconds: field.number('Seconds', { default: 0, max: LONGEST_SPAN, advanced: true }),
    until: field.optional(
      field.text('Then until', { help: 'A time of day such as 06:00 or dawn, a date, or both.', advanced: true }),
    ),
  };
}

type Span = InputOf<ReturnType<typeof spanFields>>;

function secondsIn({ weeks, days, hours, minutes, turns, rounds, seconds, until }: Span, world: World): number {
  const { roundSeconds, turnSeconds = roundSeconds } = world.units;
  const span =
    weeks * WEEK + days * DAY + hours * HOUR + minutes * MINUTE + turns * turnSeconds + rounds * roundSeconds + seconds;
  const after = world.now + Math.round(span);
  return (until === undefined ? after : within(['until'], () => endOf(until, after, world))) - world.now;
}

/** A date alone keeps the time of day. */
function endOf(until: string, after: number, world: World): number {
  const [, before = '', last = ''] =
    /^(.*?)[, ]*\b(?:at )?((?:the )?(?:next )?[a-z]+|\d{1,2}[:.]\d\d)$/i.exec(until.trim()) ?? [];
  const [date, time] = /\d/.test(last) || parseTimeOfDay(last) !== undefined ? [before, last] : [until];
  const timeOfDay = time === undefined ? after % DAY : parseTimeOfDay(time);
  if (timeOfDay === undefined || /^\d+$/.test(date))
    throw new InputError(`"${until}" is not a time of day such as 06:00 or dawn.`);
  if (date === '') return nextTimeOfDay(after, timeOfDay);
  const end = startOfDate(world, date, timeOfDay > after % DAY ? after : after + DAY) + timeOfDay;
  if (end <= after) throw new InputError(`"${until}" is not in the future.`);
  return end;
}

function activityField(
  { casters, time }: RuleSetDefinition,
  usual: (caster: BaseCaster, input: Span, world: World) => string,
) {
  const activities = Object.entries(time.activities).map(([value, { label, detail }]) => ({ value, label, detail }));
  const item = field.choice('Activity', activities, {
    default: (input: Span & { each: string }, world) => usual(world.get(casters, input.each), input, world),
  });
  return field.each('Activity', (_: never, world: World) => namesOf(world.all(casters)), item);
}

function planSpan(seconds: number, activity: ReadonlyMap<string, string>, desk: Desk) {
  const { casters, time } = desk.ruleSet;
  if (seconds > LONGEST_SPAN) throw new InputError('At most 100 years can pass at once.');
  if (seconds === 0) desk.forbid('core.time', 'No time would pass.', 'Give some hours or minutes.');
  desk.show('until', { label: 'Until', value: clockText(desk, desk.now + seconds), rule: 'core.time' });
  if (desk.round !== undefined) desk.note('core.fight', 'This ends the fight.', { tone: 'warning' });
  for (const [name, doing] of activity) time.checkActivity?.(desk.get(casters, name), doing, desk, seconds);
  return { seconds, activity };
}

function letPass({ seconds, activity }: ReturnType<typeof planSpan>, table: Table) {
  if (table.round !== undefined) leaveFight(table);
  passTime(table, seconds, activity);
  table.say('core.time', `It is now ${clockText(table)}.`);
  return { seconds };
}

export function passTimeAction(rules: RuleSetDefinition): Action {
  return defineAction({
    id: 'pass-time',
    title: 'Pass time',
    summary: 'Moves the clock on. Recovery, upkeep, effects and projects settle for everyone.',
    group: 'time',
    fields: { ...spanFields(rules), activity: activityField(rules, (caster) => rules.time.usualActivity(caster)) },
    plan: (input, desk) => planSpan(secondsIn(input, desk), input.activity, desk),
    resolve: letPass,
    headline: (_, { seconds }) => phrase`Time passes: ${formatDuration(seconds)}`,
  });
}

/** The first of some activities that the rules let a caster do for so long. */
function firstAllowed(choices: readonly string[], caster: BaseCaster, seconds: number, world: World): string {
  const { time } = world.ruleSet;
  const isAllowed = (activity: string) => {
    const trial = new Desk(world.ruleSet, world.records);
    trial.run(() => time.checkActivity?.(caster, activity, trial, seconds));
    return Object.hasOwn(time.activities, activity) && trial.refusals.length === 0;
  };
  return choices.find(isAllowed) ?? time.usualActivity(caster);
}

export function restAction(rules: RuleSetDefinition): Action {
  const { casters, time } = rules;
  const lengthOf = (input: Span, world: World) => secondsIn(input, world) || A_NIGHT;
  const bestFor = (caster: BaseCaster, seconds: number, world: World) =>
    firstAllowed(time.restActivities?.(caster, world, seconds) ?? ['sleep', 'rest'], caster, seconds, world);
  const usualFor = (caster: BaseCaster, input: Span, world: World) => {
    const seconds = lengthOf(input, world);
    return firstAllowed([caster.restsBy ?? [], bestFor(caster, seconds, world)].flat(), caster, seconds, world);
  };
  return defineAction({
    id: 'rest',
    title: 'Rest',
    summary:
      'Passes time, eight hours unless you say, with each caster at what restores them best. Another choice is remembered.',
    group: 'time',
    fields: { ...spanFields(rules), activity: activityField(rules, usualFor) },
    plan(input, desk) {
      const seconds = lengthOf(input, desk);
      const chosen = [...input.activity].flatMap(([name, doing]) => {
        const caster = desk.get(casters, name);
        const { label = doing, does = `spends the time on ${label.toLowerCase()}` } = time.activities[doing] ?? {};
        desk.note('core.time', phrase`${person(name)} ${does}.`, { who: name });
        if (doing === usualFor(caster, input, desk)) return [];
        return { name, restsBy: doing === bestFor(caster, seconds, desk) ? undefined : doing };
      });
      return { ...planSpan(seconds, input.activity, desk), chosen };
    },
    resolve(plan, table) {
      for (const { name, restsBy } of plan.chosen) table.update(casters, name, () => ({ restsBy }));
      return letPass(plan, table);
    },
    headline: (_, { seconds }) => phrase`A rest of ${formatDuration(seconds)}`,
  });
}
