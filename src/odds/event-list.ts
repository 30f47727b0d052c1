import { cached } from '../dice/index.ts';
import type { Action } from '../engine/action.ts';
import type { Tone } from '../engine/report.ts';

/** A yes-or-no event, or one result of a graded event. */
export interface EventName {
  /** `success`, or `maneuver.failure`. */
  readonly id: string;
  readonly event: string;
  readonly kind: string | undefined;
  readonly label: string;
  /** The graded event's own label. */
  readonly group: string | undefined;
  readonly tone: Tone | undefined;
}

/** An action's events, numbered so that counting them needs no names. */
export interface EventList {
  readonly names: readonly EventName[];
  readonly finders: readonly Finder[];
}

/** How to tell what came of one event. */
interface Finder {
  readonly ask: (outcome: object) => boolean | string | undefined;
  /** The place in `names` of the event, and for a graded event that of each result. */
  readonly first: number;
  readonly places: ReadonlyMap<string, number> | undefined;
}

/** The place in `names` of what came of an event in an outcome, or -1 for nothing. */
export function placeIn(outcome: object, { ask, first, places }: Finder): number {
  const answer = ask(outcome);
  if (!places) return answer ? first : -1;
  return typeof answer === 'string' ? (places.get(answer) ?? -1) : -1;
}

export const eventListOf = cached(({ events = {} }: Action): EventList => {
  const names: EventName[] = [];
  const finders = Object.entries(events).map(([event, about]): Finder => {
    const first = names.length;
    if ('happens' in about) {
      names.push({ id: event, event, kind: undefined, label: about.label, group: undefined, tone: about.tone });
      return { ask: about.happens, first, places: undefined };
    }
    const places = new Map<string, number>();
    for (const [kind, { label, tone }] of Object.entries(about.kinds)) {
      places.set(kind, names.length);
      names.push({ id: `${event}.${kind}`, event, kind, label, group: about.label, tone });
    }
    return { ask: about.kindOf, first, places };
  });
  return { names, finders };
});

/** The ids of what happened in an outcome. */
export function eventsIn(action: Action, outcome: object): string[] {
  const { names, finders } = eventListOf(action);
  const happened: string[] = [];
  for (const finder of finders) {
    const place = placeIn(outcome, finder);
    if (place >= 0) happened.push(names[place]?.id ?? '');
  }
  return happened;
}

/** A result of a graded event with the event's label in front, unless it starts so: `Maneuver: Failure`. */
export function fullLabel({ label, group }: { readonly label: string; readonly group?: string | undefined }): string {
  return group === undefined || label.startsWith(`${group} `) ? label : `${group}: ${label}`;
}
