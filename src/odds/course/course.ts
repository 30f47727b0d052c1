import type { Ratio } from '../../dice/ratio.ts';
import type { Intent } from '../../engine/prepare.ts';
import type { Refusal } from '../../engine/report.ts';
import type { RuleSet } from '../../engine/rule-set.ts';
import type { RecordSource, World } from '../../engine/world.ts';
import type { Method } from '../effort.ts';
import type { Tallies } from '../quiet-table.ts';
import { addTo, type Weights, weightsFor } from '../weights.ts';

/** One action, repeated. It ends early if it is refused, and the course goes on to its next leg. */
export interface Leg {
  readonly intent: Intent;
  readonly times: number;
  /** Set when the leg is meant to end by itself, and `times` is only how far to look. */
  readonly openEnded?: boolean | undefined;
  /** Also ends it before an attempt in which a halting event, such as a collapse, could happen. */
  readonly cautious?: boolean | undefined;
  /** Also ends it once this holds. */
  until?(world: World): boolean;
  /** What one attempt adds to the course's counts. The answer is kept, so it must not be `tallies`, which is reused. */
  score?(events: readonly string[], tallies: Tallies): Tallies;
}

/** Actions one after another, each on the records as the one before left them. */
export interface Course {
  readonly ruleSet: RuleSet;
  readonly source: RecordSource;
  readonly legs: readonly Leg[];
  /** Numbers to read off the records after each leg, such as a caster's points. */
  gauge?(world: World): Tallies;
  /** Set when only events are scored and nothing is gauged, so that the very last aftermath cannot matter. */
  readonly eventsOnly?: boolean;
}

/** Why a leg ends. For an open-ended leg, `times` means that it could have gone on. */
export type Ending =
  | { readonly why: 'refused'; readonly refusal: Refusal; readonly label: string }
  | { readonly why: 'halts'; readonly event: string; readonly label: string }
  | { readonly why: 'until' | 'times' };

/** How one leg went, over every way in which the course can go. */
export class LegResult {
  readonly attempts: Weights<number> = new Map();
  readonly gauges = new Map<string, Weights<number>>();
  /** Refusals under one rule count as one ending, whatever their numbers. */
  readonly endings = new Map<string, { readonly ending: Ending; readonly attempts: Weights<number> }>();

  add(ending: Ending, attempts: number, gauges: Tallies | undefined, weight: Ratio): void {
    addTo(this.attempts, attempts, weight);
    for (const [name, value] of gauges ?? []) addTo(weightsFor(this.gauges, name), value, weight);
    const key = ending.why === 'refused' ? ending.refusal.rule : ending.why === 'halts' ? ending.event : ending.why;
    const alike = this.endings.get(key) ?? { ending, attempts: new Map() };
    this.endings.set(key, alike);
    addTo(alike.attempts, attempts, weight);
  }
}

export interface CourseResult {
  readonly method: Method;
  readonly legs: readonly LegResult[];
  /** The weight of each total of each count. */
  readonly counts: ReadonlyMap<string, Weights<number>>;
}
