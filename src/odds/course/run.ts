import { ONE } from '../../dice/ratio.ts';
import { type Effort, exactOrSampled } from '../effort.ts';
import { eventsIn } from '../event-list.ts';
import { Histograms } from '../measures.ts';
import { Sampler, SampleTable } from '../sample.ts';
import { type Course, type CourseResult, LegResult } from './course.ts';
import { exactCourse } from './exact.ts';
import { Positions } from './positions.ts';

/** In dice: what it takes to play an attempt that changes the records, and to plan the next from new ones. */
const COST_OF_A_CHANGE = 15;
const COST_OF_A_PLAN = 60;

/** How a course can go: exactly if the budget allows, and otherwise by playing it through many times. */
export function runCourse(course: Course, effort: Effort = {}): CourseResult {
  return exactOrSampled(
    effort,
    (budget) => exactCourse(course, budget),
    () => sampledCourse(course, effort),
  );
}

function sampledCourse(course: Course, effort: Effort): CourseResult {
  const sampler = new Sampler(effort);
  const positions = new Positions(course);
  const legs = course.legs.map((leg) => ({ leg, result: new LegResult() }));
  const seen = new Histograms();
  const method = sampler.repeat(() => {
    const counts = new Map<string, number>();
    let position = positions.start;
    for (const { leg, result } of legs) {
      let attempts = 0;
      let next = position.next(leg, attempts);
      while (!next.ending) {
        const { prepared } = next;
        const table = new SampleTable(prepared, sampler);
        const events = eventsIn(prepared.action, table.play());
        for (const [name, gain] of leg.score?.(events, table.tallies) ?? [])
          counts.set(name, (counts.get(name) ?? 0) + gain);
        sampler.spend(table.changes.size > 0 ? COST_OF_A_CHANGE : 1);
        position = positions.after(position, table.changes);
        if (!position.isPlanned(leg)) sampler.spend(COST_OF_A_PLAN);
        next = position.next(leg, ++attempts);
      }
      result.add(next.ending, attempts, position.gauges, ONE);
    }
    seen.add(counts);
  });
  return { method, legs: legs.map(({ result }) => result), counts: seen.weights(method.samples) };
}
