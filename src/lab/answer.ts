import type { Amount, Refusal, Tone } from '../engine/report.ts';
import type { Chance } from '../odds/chance.ts';
import type { Comparison } from '../odds/choosers.ts';
import type { Joint } from '../odds/joint.ts';
import type { Measure } from '../odds/measures.ts';
import type { Question } from './question.ts';

export interface NamedChance extends Chance {
  /** The id of its event, if it is one's. */
  readonly id?: string | undefined;
  readonly label: string;
  readonly tone?: Tone | undefined;
}

/** How some numbers move along a course, for a line chart. */
export interface Trend {
  readonly title: string;
  readonly along: string;
  /** The name of each stop, where the stops are steps and not numbers. */
  readonly stops?: readonly string[];
  /** Set when the values are chances, from 0 to 1. */
  readonly chances?: boolean;
  readonly points: readonly { readonly at: number; readonly series: string; readonly value: number }[];
}

/** What was found in one case. An exact chance has a `fraction`, and a sampled one an `interval`. */
export interface Finding {
  /** Set when the rules do not allow it, and there are then no odds. */
  readonly refusal?: Refusal | undefined;
  /** The plan's numbers, such as the cost. */
  readonly amounts?: readonly (Amount & { readonly id: string })[];
  readonly chances: readonly NamedChance[];
  readonly measures: readonly Measure[];
  /** How many of the measures are what was asked for, and so come before the chances. */
  readonly leading?: number;
  readonly joint?: Joint | undefined;
  readonly comparisons?: readonly Comparison[];
  readonly trend?: Trend | undefined;
  /** What a reader needs to know to take the figures rightly. */
  readonly notes: readonly string[];
  /** The fewest samples behind any figure. It is left out when all are exact. */
  readonly samples?: number | undefined;
}

/** One value of one knob. */
export interface Setting {
  readonly value: unknown;
  readonly label: string;
}

export interface Axis {
  readonly knob: string;
  readonly label: string;
  readonly settings: readonly Setting[];
}

export interface Case extends Finding {
  /** Where each axis stands. */
  readonly settings: readonly Setting[];
  /** Says what these rules lack, where rule sets are compared. */
  readonly leftOut?: string | undefined;
}

/** Plain data. With nothing varied, it has no axes and one case. */
export interface Answer {
  readonly title: string;
  readonly question: Question;
  readonly status: 'done' | 'refused';
  /** `sampled` if any figure is. */
  readonly method: 'exact' | 'sampled';
  readonly samples?: number | undefined;
  readonly seed?: number | undefined;
  readonly axes: readonly Axis[];
  readonly cases: readonly Case[];
}
