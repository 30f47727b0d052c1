import type { Answer, Trend } from '../../../lab/answer.ts';
import { bandsOf } from '../../../lab/show/bands.ts';
import type { Column } from '../../../lab/show/columns.ts';
import { nameWithUnit } from '../../../lab/show/words.ts';
import { percentText } from '../../../odds/chance.ts';
import type { Comparison } from '../../../odds/choosers.ts';
import { eventId } from '../../../odds/events.ts';
import type { Measure } from '../../../odds/measures.ts';

export interface Dot {
  readonly at: number | string;
  readonly series: string;
  readonly value: number;
  readonly interval?: readonly [low: number, high: number] | undefined;
}

/** A chart as data. Numbers along the foot are joined by lines, and words get bars. */
export interface ChartSpec {
  readonly title: string;
  readonly along: string;
  readonly up: string;
  readonly shape: 'bars' | 'lines';
  readonly chances: boolean;
  readonly dots: readonly Dot[];
}

const MOST_BARS = 48;
const MOST_SERIES = 10;

export const seriesOf = ({ dots }: ChartSpec) => [...new Set(dots.map(({ series }) => series))];

const shapeFor = (stops: readonly unknown[]) =>
  stops.length > 2 && stops.every((at) => typeof at === 'number') ? 'lines' : 'bars';

/** A bar for none at all would flatten the rest, so it is left out when it is likelier than this. */
const OVERWHELMING = 0.75;

export function measureChart(measure: Measure): ChartSpec {
  const name = measure.measure;
  const [first, ...others] = measure.amounts;
  const mostlyNone = first?.amount === 0 && first.probability > OVERWHELMING && others.length > 1;
  const bands = bandsOf(measure, MOST_BARS).slice(mostlyNone ? 1 : 0);
  const dots = bands.map(({ label, probability, interval }) => ({
    at: label,
    series: name,
    value: probability,
    interval,
  }));
  const along = mostlyNone ? `${name} (none: ${percentText(first)})` : name;
  return { title: name, along, up: 'Chance', shape: 'bars', chances: true, dots };
}

export function trendChart({ title, along, chances = false, points }: Trend): ChartSpec {
  const shown = [...new Set(points.map(({ series }) => series))].slice(0, MOST_SERIES);
  const dots = points.filter(({ series }) => shown.includes(series));
  return { title, along, up: chances ? 'Chance' : 'Average', shape: 'lines', chances, dots };
}

/** The goal under each variant, and the risk, for each value on offer. */
export function adviceChart({ title, fieldLabel, candidates, policy: { goal, risk } }: Comparison): ChartSpec {
  const shape = shapeFor([...new Set(candidates.map(({ value }) => value))]);
  const dots = candidates.flatMap(({ value, label, variant, chances }) =>
    chances.flatMap((chance) => {
      const isGoal = eventId(chance) === goal.id;
      if (!isGoal && (eventId(chance) !== risk?.id || variant !== candidates[0]?.variant)) return [];
      const series = isGoal && variant ? `${chance.label}: ${variant.toLowerCase()}` : chance.label;
      return [
        { at: shape === 'lines' ? Number(value) : label, series, value: chance.probability, interval: chance.interval },
      ];
    }),
  );
  return { title, along: fieldLabel, up: 'Chance', shape, chances: true, dots };
}

/** Some figures across a sweep. With two axes, the one with more values runs along the foot. */
export function sweepChart({ axes, cases }: Answer, figures: readonly Column[]): ChartSpec {
  const foot = (axes[1]?.settings.length ?? 0) > (axes[0]?.settings.length ?? 0) ? 1 : 0;
  const shape = shapeFor(axes[foot]?.settings.map(({ value }) => value) ?? []);
  const dots = figures.slice(0, MOST_SERIES).flatMap(({ label, cells }) =>
    cases.flatMap(({ settings }, index): Dot[] => {
      const { value, interval } = cells[index] ?? {};
      const [stop, other] = [settings[foot], settings[1 - foot]];
      if (value === undefined || !stop) return [];
      const series = other ? `${axes[1 - foot]?.label} ${other.label}` : label;
      return [{ at: shape === 'lines' ? Number(stop.value) : stop.label, series, value, interval }];
    }),
  );
  const [{ kind = 'chance', label = '' } = {}] = figures;
  const title = figures.length > 1 ? 'Chances' : kind === 'average' ? `${label}, on average` : label;
  return {
    title,
    along: axes[foot]?.label ?? '',
    up: kind === 'chance' ? 'Chance' : title,
    shape,
    chances: kind === 'chance',
    dots,
  };
}

/** How one measure is spread in each of a few cases. */
export function spreadsChart({ cases }: Answer, name: string): ChartSpec {
  const dots = cases.flatMap(({ settings, measures }) => {
    const series = settings.map(({ label }) => label).join(', ');
    const { amounts = [] } = measures.find((measure) => nameWithUnit(measure) === name) ?? {};
    return amounts.map(({ amount, probability }) => ({ at: amount, series, value: probability }));
  });
  const few = new Set(dots.map(({ at }) => at)).size <= 20;
  const inOrder = few ? dots.toSorted((a, b) => a.at - b.at) : dots;
  return {
    title: `${name}, in full`,
    along: name,
    up: 'Chance',
    shape: few ? 'bars' : 'lines',
    chances: true,
    dots: inOrder,
  };
}
