import { cached } from '../../dice/index.ts';
import type { Action } from '../../engine/action.ts';
import { type Prepared, prepare } from '../../engine/prepare.ts';
import { CLOCK, type Named } from '../../engine/records.ts';
import { type Changes, type RecordSource, World, withChanges } from '../../engine/world.ts';
import { exactOrSampled } from '../effort.ts';
import { EventsTable } from '../odds-table.ts';
import type { Tallies } from '../quiet-table.ts';
import { sampleOutcomes } from '../sample.ts';
import type { Course, Ending, Leg } from './course.ts';

const MOST_KEPT = 8_000;

/** What a leg does next from a position: an attempt, or its end. */
export type Next = { readonly prepared: Prepared; readonly ending?: undefined } | { readonly ending: Ending };

const TIME_IS_UP: Next = { ending: { why: 'times' } };

/** The records at one point of a course. It remembers what has been worked out from them. */
export class Position {
  readonly changes: Changes;
  private readonly course: Course;
  private readonly source: RecordSource;
  private readonly known = new Map<Leg, Next>();
  private gauged: Tallies | undefined;

  constructor(course: Course, changes: Changes) {
    this.course = course;
    this.changes = changes;
    this.source = withChanges(course.source, changes, course.ruleSet);
  }

  isPlanned(leg: Leg): boolean {
    return this.known.has(leg);
  }

  /** What a leg does here, once it has made some attempts. */
  next(leg: Leg, attempts: number): Next {
    const timeIsUp = attempts >= leg.times;
    if (timeIsUp && !leg.openEnded) return TIME_IS_UP;
    const next = this.known.get(leg) ?? this.workOutNext(leg);
    this.known.set(leg, next);
    return timeIsUp && !next.ending ? TIME_IS_UP : next;
  }

  get gauges(): Tallies | undefined {
    this.gauged ??= this.course.gauge?.(new World(this.course.ruleSet, this.source));
    return this.gauged;
  }

  private workOutNext({ intent, until, cautious }: Leg): Next {
    const { ruleSet } = this.course;
    if (until?.(new World(ruleSet, this.source))) return { ending: { why: 'until' } };
    const prepared = prepare(ruleSet, this.source, intent);
    const [refusal] = prepared.refusals;
    if (refusal)
      return { ending: { why: 'refused', refusal, label: ruleSet.rules[refusal.rule]?.title ?? refusal.rule } };
    const risk = cautious ? haltingRisk(prepared) : undefined;
    return risk ? { ending: { why: 'halts', event: risk.id, label: risk.label } } : { prepared };
  }
}

/** A halting event that could happen. */
function haltingRisk(prepared: Prepared) {
  const halting = haltingEvents(prepared.action);
  if (halting.length === 0) return undefined;
  let risk: (typeof halting)[number] | undefined;
  const look = (outcome: object) => {
    risk ??= halting.find((event) => event.happens(outcome));
  };
  exactOrSampled<unknown>(
    {},
    (budget) => new EventsTable(prepared, budget).eachOutcome(look),
    () => sampleOutcomes(prepared, {}, look),
  );
  return risk;
}

const haltingEvents = cached(({ events = {} }: Action) =>
  Object.entries(events).flatMap(([id, event]) => ('happens' in event && event.halts ? [{ ...event, id }] : [])),
);

/** The change that ends any fight, so that each attempt has a round to itself. */
export function endOfFight(source: RecordSource): Changes {
  const key = CLOCK.keyOf('clock');
  const clock = source.read(key);
  return new Map(clock && 'round' in clock && clock.round ? [[key, { ...clock, round: undefined }]] : []);
}

/** Hands out one position for equal records, which is what lets the ways through a course merge. */
export class Positions {
  readonly start: Position;
  private readonly course: Course;
  private readonly kept = new Map<string, Position>();
  private readonly texts = new WeakMap<Named, string>();

  constructor(course: Course) {
    this.course = course;
    this.start = new Position(course, endOfFight(course.source));
  }

  get full(): boolean {
    return this.kept.size >= MOST_KEPT;
  }

  /** Makes room, once it is short. Later positions then no longer merge with those handed out so far. */
  tidy(): boolean {
    const crowded = this.kept.size >= MOST_KEPT / 2;
    if (crowded) this.kept.clear();
    return crowded;
  }

  after(before: Position, more: Changes): Position {
    if (more.size === 0) return before;
    const changes = new Map(before.changes);
    for (const [key, record] of more) changes.set(key, record);
    let text = '';
    for (const key of [...changes.keys()].sort()) text += `${key}=${this.textOf(changes.get(key))}\n`;
    const position = this.kept.get(text) ?? new Position(this.course, changes);
    if (!this.full) this.kept.set(text, position);
    return position;
  }

  private textOf(record: Named | undefined): string {
    if (!record) return '';
    const text = this.texts.get(record) ?? JSON.stringify(record);
    this.texts.set(record, text);
    return text;
  }
}
