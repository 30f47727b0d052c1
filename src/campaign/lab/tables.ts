import { type Chance, percentText, sampledChance } from '../../odds/chance.ts';
import type { Comparison } from '../../odds/choosers.ts';
import { eventId } from '../../odds/events.ts';
import { chanceOfAny, type Measure } from '../../odds/measures.ts';
import { amountText } from '../attempt.ts';
import type { Answer, Case, Finding, NamedChance, Trend } from './answer.ts';

/** One figure of one case. A chance has `chance`; an average or a planned number has none. */
export interface Cell {
  readonly value: number | undefined;
  readonly text: string;
  readonly chance?: Chance;
  readonly interval?: readonly [low: number, high: number] | undefined;
}

/** One figure across all the cases of a sweep. A case that lacks it has no cell. */
export interface Column {
  readonly label: string;
  readonly kind: 'advice' | 'chance' | 'average' | 'number';
  readonly cells: readonly (Cell | undefined)[];
}

export function meanText({ mean, method }: Measure): string {
  return `${method === 'sampled' ? '≈' : ''}${Number(Math.abs(mean) >= 1 ? mean.toFixed(2) : mean.toPrecision(2))}`;
}

function cellsOf(found: Case): (Cell & Pick<Column, 'label' | 'kind'>)[] {
  const { chances, measures, amounts = [], comparisons = [] } = found;
  const numeric = (value: unknown) => (typeof value === 'number' ? value : undefined);
  return [
    ...comparisons.map(({ title, candidates, advisedValue }) => {
      const text = candidates.find(({ value }) => value === advisedValue)?.label ?? 'none';
      return { label: title, kind: 'advice' as const, value: numeric(advisedValue), text };
    }),
    ...chances.map((chance) => ({ label: chance.label, kind: 'chance' as const, ...chanceCell(chance) })),
    ...measures.map((each) => ({
      label: each.measure,
      kind: 'average' as const,
      value: each.mean,
      text: meanText(each),
      interval: each.meanInterval,
    })),
    ...amounts.map(({ label, value, unit }) => ({
      label,
      kind: 'number' as const,
      value: numeric(value),
      text: amountText(value, unit),
    })),
  ];
}

function chanceCell(chance: Chance): Cell {
  return { value: chance.probability, text: percentText(chance), chance, interval: chance.interval };
}

/** The figures of a sweep side by side. What is impossible throughout, and a planned number that never moves, is left out. */
export function columnsOf({ cases }: Answer): Column[] {
  const byCase = cases.map((each) => (each.refusal ? [] : cellsOf(each)));
  const heads = new Map(byCase.flat().map(({ label, kind }) => [`${kind} ${label}`, { label, kind }]));
  const columns = [...heads.values()].map(({ label, kind }) => {
    const cells = byCase.map((all) => all.find((cell) => cell.label === label && cell.kind === kind));
    return { label, kind, cells };
  });
  const tells = ({ kind, cells }: Column) => {
    const filled = cells.filter((cell) => cell !== undefined);
    if (kind === 'number') return new Set(filled.map(({ text }) => text)).size > 1;
    return kind === 'advice' || filled.some(({ value, interval }) => value !== 0 || (kind === 'chance' && interval));
  };
  const kinds = cases.some(({ leading }) => leading)
    ? ['average', 'chance', 'number']
    : ['advice', 'chance', 'average', 'number'];
  return columns.filter(tells).sort((a, b) => kinds.indexOf(a.kind) - kinds.indexOf(b.kind));
}

export interface Band extends Chance {
  readonly from: number;
  readonly to: number;
  readonly label: string;
}

/** A measure's amounts, grouped into even bands when there are more than `most`. */
export function bandsOf({ amounts, samples }: Measure, most: number): Band[] {
  if (amounts.length <= most)
    return amounts.map(({ amount, ...chance }) => ({ from: amount, to: amount, label: `${amount}`, ...chance }));
  const first = amounts[0]?.amount ?? 0;
  const width = Math.ceil(((amounts.at(-1)?.amount ?? 0) - first + 1) / most);
  const sums = new Map<number, number>();
  for (const { amount, probability } of amounts) {
    const from = first + Math.floor((amount - first) / width) * width;
    sums.set(from, (sums.get(from) ?? 0) + probability);
  }
  return [...sums].map(([from, probability]) => ({
    from,
    to: from + width - 1,
    label: `${from} to ${from + width - 1}`,
    ...(samples === undefined ? { probability } : sampledChance(Math.round(probability * samples), samples)),
  }));
}

/** `exact`, or how the sample can be repeated. */
export function methodText({
  samples,
  seed,
}: {
  readonly samples?: number | undefined;
  readonly seed?: number | undefined;
}): string {
  if (samples === undefined) return 'exact';
  return `sampled from ${samples.toLocaleString('en')} runs${seed === undefined ? '' : `, seed ${seed}`}`;
}

/** What a sample cannot rule out. */
export function unseenText(samples: number): string {
  return `Ranges hold the true chance 95 times in 100. What was never seen may still happen, at ${percentText(sampledChance(0, samples))} each.`;
}

export const headingOf = ({ label, kind }: Column) => (kind === 'average' ? `${label}, average` : label);

/** What a reader should know. A sweep keeps only the notes that hold throughout, and those on what was left out. */
export function notesOf({ cases, samples }: Answer): string[] {
  const everywhere = (note: string) => cases.every(({ refusal, notes }) => refusal || notes.includes(note));
  const shown = cases.flatMap(({ notes, leftOut }) => [...(leftOut ? [leftOut] : []), ...notes.filter(everywhere)]);
  return [...new Set(shown), ...(samples === undefined ? [] : [unseenText(samples)])];
}

/** Shows a measure that is only ever 0 or 1 as a plain chance, and drops one that is certainly 0, unless it leads. */
export function foldMeasures({ chances, measures, leading = 0 }: Pick<Finding, 'chances' | 'measures' | 'leading'>) {
  const isYesNo = ({ amounts }: Measure) => amounts.every(({ amount }) => amount === 0 || amount === 1);
  const folded = measures.slice(leading).filter(isYesNo);
  const asChance = (measure: Measure): NamedChance => ({ label: measure.measure, ...chanceOfAny(measure) });
  return {
    chances: [...chances, ...folded.map(asChance).filter(({ fraction }) => fraction !== '0')],
    measures: measures.filter((measure) => !folded.includes(measure)),
  };
}

/** A chooser's candidates against the events that any of them can bring about. */
export function choiceTable({ fieldLabel, candidates }: Comparison) {
  const possible = candidates.flatMap(({ chances }) => chances.filter(({ fraction }) => fraction !== '0'));
  const fullest = candidates
    .flatMap(({ chances }) => (chances.length > 0 ? [chances] : []))
    .sort((a, b) => b.length - a.length);
  const events = [...new Map(fullest.flat().map((chance) => [eventId(chance), chance.label]))].filter(([id]) =>
    possible.some((chance) => eventId(chance) === id),
  );
  const variants = [...new Set(candidates.map(({ variant }) => variant))];
  const rows = variants
    .flatMap((variant) => candidates.filter((each) => each.variant === variant))
    .map(({ label, variant, refusal, chances, advised }) => ({
      label: variant && variants.length > 1 ? `${label}, ${variant.toLowerCase()}` : label,
      advised,
      refusal: refusal?.reason,
      cells: events.map(([id]) =>
        percentText(chances.find((chance) => eventId(chance) === id) ?? { probability: 0, fraction: '0' }),
      ),
    }));
  return { headings: [fieldLabel, ...events.map(([, label]) => label)], rows };
}

export function trendTable({ along, stops = [], points }: Trend) {
  const series = [...new Set(points.map((point) => point.series))];
  const textAt = (at: number, name: string) =>
    String(Number(points.find((point) => point.at === at && point.series === name)?.value.toFixed(1) ?? 0));
  return {
    headings: [along, ...series],
    rows: stops.map((stop, at) => [at > 0 ? `${at}. ${stop}` : stop, ...series.map((name) => textAt(at, name))]),
  };
}
