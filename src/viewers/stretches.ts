import type { Stretch } from '../campaign/store.ts';
import { InputError, within } from '../dice/index.ts';
import { latestStartOf, startOfDate } from '../engine/time/calendar.ts';
import { DAY } from '../engine/time/durations.ts';
import type { World } from '../engine/world.ts';
import type { LogQuery } from './types.ts';

const EVER = Number.MAX_SAFE_INTEGER;

/** With no year, the first date is the latest such day so far, and the second is the next one after it. */
function gameDays({ from, to }: LogQuery, world: World): Stretch {
  const start = from === undefined ? undefined : within(['from'], () => latestStartOf(world, from));
  const startOfLast = (day: string) =>
    start === undefined ? latestStartOf(world, day) : startOfDate(world, day, start);
  return {
    of: 'clock',
    from: start ?? 0,
    to: to === undefined ? EVER : within(['to'], () => startOfLast(to)) + DAY - 1,
  };
}

function realTime({ since, until }: LogQuery): Stretch {
  const restOfDay = until && /^\d{4}-\d\d-\d\d$/.test(until) ? DAY * 1000 - 1 : 0;
  return { of: 'written', from: since ? Date.parse(since) : 0, to: until ? Date.parse(until) + restOfDay : EVER };
}

/** The stretches of game time and of real time that a query keeps to. */
export function stretchesOf(query: LogQuery, world: World): Stretch[] {
  const { from, to, since, until } = query;
  const stretches = [...((from ?? to) ? [gameDays(query, world)] : []), ...((since ?? until) ? [realTime(query)] : [])];
  if (stretches.some((each) => each.from > each.to && each.to >= 0))
    throw new InputError('The last day comes before the first.');
  return stretches;
}
