import type { OddsResult } from '../../campaign/asking.ts';
import { amountText } from '../../campaign/attempt.ts';
import { type Chance, oneInText, percentText } from '../../odds/chance.ts';
import type { Comparison } from '../../odds/choosers.ts';
import type { EventChance } from '../../odds/events.ts';
import type { Measure } from '../../odds/measures.ts';
import { bold, dim, toned } from '../output.ts';
import { bar, blocks, columns } from './layout.ts';
import { cite, reasonLines, refusalLines, reportLines } from './report.ts';

type Shown = Partial<Omit<OddsResult, 'status'>>;

/** A longer fraction is of no use to a reader, and `--json` has it whole. */
const LONGEST_FRACTION = 40;

export function chanceCells(chance: Chance): string[] {
  const { fraction = '', probability } = chance;
  const exact = fraction.includes('/') && fraction.length <= LONGEST_FRACTION ? fraction : '';
  return [bar(probability), percentText(chance), oneInText(chance) ?? '', dim(exact)];
}

const eventLabel = ({ label, group }: EventChance) => (group ? `${group}: ${label}` : label);

const methodText = (samples: number | undefined) =>
  dim(samples === undefined ? 'exact' : `sampled from ${samples.toLocaleString('en')} runs`);

function eventLines({ chances = [], samples }: Shown): string[] {
  const rows = chances.map((chance) => [toned(chance.tone, eventLabel(chance)), ...chanceCells(chance)]);
  return rows.length > 0 ? [`${bold('Odds')} ${methodText(samples)}`, ...columns(rows)] : [];
}

function measureLines({ measure, mean, amounts, samples }: Measure): string[] {
  const title = `${bold(measure)}, ${Number(mean.toPrecision(3))} on average ${methodText(samples)}`;
  return [title, ...columns(amounts.map((chance) => [String(chance.amount), ...chanceCells(chance)]))];
}

function comparisonLines({ title, candidates }: Comparison): string[] {
  const possible = candidates.flatMap(({ chances }) => chances.filter(({ fraction }) => fraction !== '0'));
  const events = [...new Map(possible.map((chance) => [eventLabel(chance), chance.label]))];
  const rows = candidates.map(({ label, variant, refusal, chances }) => {
    const cells = events.map(([event]) => chances.find((chance) => eventLabel(chance) === event));
    const odds = refusal ? [dim(refusal.reason)] : cells.map((chance) => (chance ? percentText(chance) : '0%'));
    return [variant ? `${label}, ${variant}` : label, ...odds];
  });
  return [bold(title), ...columns([['', ...events.map(([, label]) => dim(label))], ...rows])];
}

/** A plan, and whatever odds came with it. */
export function oddsLines(result: Shown): string[] {
  const { amounts = [], lines = [], measures = [], comparisons = [] } = result;
  const plan = amounts.flatMap(({ label, value, unit, rule, reasons }) => [
    `  ${label}: ${bold(amountText(value, unit))} ${cite(rule)}`,
    ...reasonLines(reasons),
  ]);
  return blocks(
    [...refusalLines(result.refusals), ...plan, ...reportLines(lines)],
    eventLines(result),
    ...measures.map(measureLines),
    ...comparisons.map(comparisonLines),
  );
}
