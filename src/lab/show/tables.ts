import { percentText } from '../../odds/chance.ts';
import type { Comparison } from '../../odds/choosers.ts';
import { eventId } from '../../odds/events.ts';
import { chanceOfAny, type Measure } from '../../odds/measures.ts';
import type { Finding, NamedChance, Trend } from '../answer.ts';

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
      cells: events.map(([id]) => {
        const chance = chances.find((each) => eventId(each) === id);
        return chance ? percentText(chance) : '–';
      }),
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
