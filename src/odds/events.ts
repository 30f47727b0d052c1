import { ZERO } from '../dice/ratio.ts';
import type { Action } from '../engine/action.ts';
import type { Prepared } from '../engine/prepare.ts';
import type { Tone } from '../engine/report.ts';
import { type Chance, chanceText, exactChance, sampledChance } from './chance.ts';
import { type Effort, exactOrSampled } from './effort.ts';
import { EventsTable, eachOutcome } from './odds-table.ts';
import { sampleOutcomes } from './sample.ts';
import type { Budget } from './walk.ts';
import { addTo, type Weights } from './weights.ts';

export interface EventChance extends Chance {
  readonly event: string;
  readonly label: string;
  readonly tone?: Tone | undefined;
  /** For one result of a graded event: the result's id, and the event's label. */
  readonly kind?: string;
  readonly group?: string;
}

export interface EventOdds {
  readonly method: 'exact' | 'sampled';
  readonly samples?: number;
  readonly seed?: number;
  /** Each event's fraction, or for a graded event the fraction of each result. */
  readonly odds: Readonly<Record<string, string | Readonly<Record<string, string>>>>;
  readonly chances: readonly EventChance[];
  /** The labels of the rolls that the events hang on, for aiming a one-off modifier. */
  readonly rolls: readonly string[];
}

/** What happened in an outcome: `success`, or `maneuver.failure` for a graded event. */
export function eventsIn({ events = {} }: Action, outcome: object): string[] {
  const happened: string[] = [];
  for (const id in events) {
    const event = events[id];
    if (event && 'happens' in event) {
      if (event.happens(outcome)) happened.push(id);
    } else {
      const kind = event?.kindOf(outcome);
      if (kind !== undefined) happened.push(`${id}.${kind}`);
    }
  }
  return happened;
}

/** The odds of an action's events: exact if the budget allows, and otherwise sampled. */
export function eventOdds(prepared: Prepared, effort: Effort = {}): EventOdds {
  return exactOrSampled(
    effort,
    (budget) => exactOdds(prepared, budget),
    () => sampledOdds(prepared, effort),
  );
}

/** The exact chance of each event that can happen. Throws `TooManyOutcomes` past the budget. */
export function eventWeights(prepared: Prepared, budget: Budget) {
  const weights: Weights<string> = new Map();
  const rolls = new Set<string>();
  if (prepared.action.events) {
    eachOutcome(
      prepared,
      (walk) => new EventsTable(prepared, walk),
      (outcome, { chance, rollLabels }) => {
        for (const event of eventsIn(prepared.action, outcome)) addTo(weights, event, chance);
        for (const label of rollLabels) rolls.add(label);
      },
      budget,
    );
  }
  return { weights, rolls };
}

function exactOdds(prepared: Prepared, budget: Budget): EventOdds {
  const { weights, rolls } = eventWeights(prepared, budget);
  const chances = chancesOf(prepared.action, (event) => exactChance(weights.get(event) ?? ZERO));
  return { method: 'exact', odds: byEvent(chances), chances, rolls: [...rolls] };
}

function sampledOdds(prepared: Prepared, effort: Effort): EventOdds {
  const hits = new Map<string, number>();
  const rolls = new Set<string>();
  const method = sampleOutcomes(prepared, effort, (outcome, { rollLabels }) => {
    for (const event of eventsIn(prepared.action, outcome)) hits.set(event, (hits.get(event) ?? 0) + 1);
    for (const label of rollLabels) rolls.add(label);
  });
  const chances = chancesOf(prepared.action, (event) => sampledChance(hits.get(event) ?? 0, method.samples));
  return { ...method, odds: byEvent(chances), chances, rolls: [...rolls] };
}

/** A chance's event as `eventsIn` names it. */
export function eventId({ event, kind }: Pick<EventChance, 'event' | 'kind'>): string {
  return kind === undefined ? event : `${event}.${kind}`;
}

export function chancesOf({ events = {} }: Action, chanceOf: (event: string) => Chance): EventChance[] {
  return Object.entries(events).flatMap(([event, about]): EventChance[] => {
    if ('happens' in about) return [{ event, label: about.label, tone: about.tone, ...chanceOf(event) }];
    const grades = Object.entries(about.kinds).map(([kind, { label, tone }]) => ({
      event,
      kind,
      group: about.label,
      label,
      tone,
      ...chanceOf(`${event}.${kind}`),
    }));
    return grades.every(({ fraction }) => fraction === '0') ? [] : grades;
  });
}

function byEvent(chances: readonly EventChance[]): EventOdds['odds'] {
  const odds: Record<string, string | Record<string, string>> = {};
  for (const chance of chances) {
    const { event, kind } = chance;
    const grades = odds[event];
    if (kind === undefined) odds[event] = chanceText(chance);
    else if (typeof grades === 'object') grades[kind] = chanceText(chance);
    else odds[event] = { [kind]: chanceText(chance) };
  }
  return odds;
}
