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
  /** For each event: the place in `names` of what came of it in an outcome, or -1 for nothing. */
  readonly finders: readonly ((outcome: object) => number)[];
}

export const eventListOf = cached(({ events = {} }: Action): EventList => {
  const names: EventName[] = [];
  const finders = Object.entries(events).map(([event, about]) => {
    const first = names.length;
    if ('happens' in about) {
      names.push({ id: event, event, kind: undefined, label: about.label, group: undefined, tone: about.tone });
      return (outcome: object) => (about.happens(outcome) ? first : -1);
    }
    const places = new Map<string, number>();
    for (const [kind, { label, tone }] of Object.entries(about.kinds)) {
      places.set(kind, names.length);
      names.push({ id: `${event}.${kind}`, event, kind, label, group: about.label, tone });
    }
    return (outcome: object) => {
      const kind = about.kindOf(outcome);
      return kind === undefined ? -1 : (places.get(kind) ?? -1);
    };
  });
  return { names, finders };
});

/** The ids of what happened in an outcome. */
export function eventsIn(action: Action, outcome: object): string[] {
  const { names, finders } = eventListOf(action);
  const happened: string[] = [];
  for (const placeIn of finders) {
    const place = placeIn(outcome);
    if (place >= 0) happened.push(names[place]?.id ?? '');
  }
  return happened;
}

/** A result of a graded event with the event's label in front: `Maneuver: Failure`. */
export function fullLabel({ label, group }: { readonly label: string; readonly group?: string | undefined }): string {
  return group === undefined ? label : `${group}: ${label}`;
}
