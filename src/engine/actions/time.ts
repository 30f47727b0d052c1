import { InputError } from '../../dice/index.ts';
import { type Action, defineAction } from '../action.ts';
import { field } from '../fields/index.ts';
import { type Project, titleOf } from '../lasting.ts';
import type { BaseCaster } from '../records.ts';
import type { RuleSetDefinition } from '../rule-set.ts';
import { person, phrase } from '../text.ts';
import {
  DAY,
  formatClock,
  formatDuration,
  HOUR,
  MINUTE,
  nextTimeOfDay,
  parseTimeOfDay,
  WEEK,
  YEAR,
} from '../time/durations.ts';
import { passTime } from '../time/passage.ts';
import { namesOf, type World } from '../world.ts';
import { fightActions, leaveFight } from './fight.ts';

const LONGEST_SPAN = 100 * YEAR;

export function timeActions(rules: RuleSetDefinition): Action[] {
  const working = Object.values(rules.time.activities).some((activity) => activity.advancesProjects);
  return [passTimeAction(rules), ...fightActions, ...(working ? projectActions(rules) : [])];
}

function passTimeAction({ casters, time }: RuleSetDefinition): Action {
  const span = (label: string, advanced = false) => field.number(label, { default: 0, decimals: true, advanced });
  const activities = Object.entries(time.activities).map(([value, { label, detail }]) => ({ value, label, detail }));
  return defineAction({
    id: 'pass-time',
    title: 'Pass time',
    summary: 'Moves the clock on. Recovery, upkeep, effects and projects settle for everyone.',
    group: 'time',
    fields: {
      weeks: span('Weeks', true),
      days: span('Days'),
      hours: span('Hours'),
      minutes: span('Minutes'),
      turns: field.number('Turns', { default: 0, advanced: true, shown: time.turnSeconds !== undefined }),
      rounds: field.number('Rounds', { default: 0, advanced: true }),
      seconds: field.number('Seconds', { default: 0, max: LONGEST_SPAN, advanced: true }),
      until: field.optional(field.text('Then until', { help: 'A time of day, such as 06:00.', advanced: true })),
      activity: field.each(
        'Activity',
        (_: never, world: World) => namesOf(world.all(casters)),
        field.choice('Activity', activities, {
          default: ({ each }: { each: string }, world) => time.usualActivity(world.get(casters, each)),
        }),
      ),
    },
    plan(input, desk) {
      const { weeks, days, hours, minutes, turns, rounds, until, activity } = input;
      const long = weeks * WEEK + days * DAY + hours * HOUR + minutes * MINUTE;
      const { roundSeconds, turnSeconds = roundSeconds } = desk.units;
      const short = turns * turnSeconds + rounds * roundSeconds + input.seconds;
      const seconds = endOfSpan(desk.now + Math.round(long + short), until) - desk.now;
      if (seconds > LONGEST_SPAN) throw new InputError('At most 100 years can pass at once.');
      if (seconds === 0) desk.forbid('core.time', 'No time would pass.', 'Give some hours or minutes.');
      desk.show('until', { label: 'Until', value: formatClock(desk.now + seconds), rule: 'core.time' });
      for (const [name, doing] of activity) time.checkActivity?.(desk.get(casters, name), doing, desk, seconds);
      return { seconds, activity };
    },
    resolve({ seconds, activity }, table) {
      if (table.round !== undefined) {
        leaveFight(table);
        table.say('core.fight', 'The fight is over.');
      }
      passTime(table, seconds, activity);
      table.say('core.time', `It is now ${formatClock(table.now)}.`);
      return { seconds };
    },
    headline: (_, { seconds }) => phrase`Time passes: ${formatDuration(seconds)}`,
  });
}

function endOfSpan(after: number, until: string | undefined): number {
  if (until === undefined) return after;
  const timeOfDay = parseTimeOfDay(until);
  if (timeOfDay === undefined) throw new InputError(`"${until}" is not a time of day such as 06:00.`, ['until']);
  return nextTimeOfDay(after, timeOfDay);
}

function projectActions({ casters }: RuleSetDefinition): Action[] {
  const projectNames = ({ caster }: { caster: BaseCaster }) =>
    caster.projects.map(({ name }) => ({ value: name, label: name }));
  const fields = { caster: field.record('Caster', casters), project: field.choice('Project', projectNames) };
  // Two projects may share a name. The one furthest on is then put first, and the one least far on is given up.
  const byProgress = ({ projects }: BaseCaster, name: string) =>
    projects.filter((project) => project.name === name).sort((a, b) => b.doneSeconds - a.doneSeconds);
  const titleIn = (caster: BaseCaster, name: string) => titleOf(byProgress(caster, name)[0] ?? { name });
  const without = ({ projects }: BaseCaster, chosen: readonly Project[]) =>
    projects.filter((project) => !chosen.includes(project));
  return [
    defineAction({
      id: 'switch-project',
      title: 'Work on another project',
      summary: 'Puts a project first in line. The others keep their progress.',
      group: 'belongings',
      keepsActivity: true,
      fields,
      plan: (input) => input,
      resolve({ caster, project }, table) {
        const chosen = byProgress(caster, project).slice(0, 1);
        table.update(casters, caster.name, () => ({ projects: [...chosen, ...without(caster, chosen)] }));
        table.say('core.projects', phrase`${person(caster)} works next on: ${titleIn(caster, project)}.`, {
          who: caster.name,
        });
        return {};
      },
      headline: ({ caster, project }) => phrase`${person(caster)} turns to: ${titleIn(caster, project)}`,
    }),
    defineAction({
      id: 'drop-project',
      title: 'Give up a project',
      summary: 'Abandons long work. What was spent on it is not returned.',
      group: 'belongings',
      keepsActivity: true,
      fields,
      plan: (input) => input,
      resolve({ caster, project }, table) {
        const chosen = byProgress(caster, project).slice(-1);
        table.update(casters, caster.name, () => ({ projects: without(caster, chosen) }));
        table.say('core.projects', 'The work done on it is lost.', { who: caster.name });
        return {};
      },
      headline: ({ caster, project }) => phrase`${person(caster)} gives up: ${titleIn(caster, project)}`,
    }),
  ];
}
