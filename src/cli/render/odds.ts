import type { OddsResult } from '../../campaign/asking.ts';
import { amountText } from '../../campaign/attempt.ts';
import { bandsOf, meanText, methodText, unseenText } from '../../campaign/lab/tables.ts';
import type { Amount } from '../../engine/report.ts';
import { basisText, type Chance, oneInText, percentText } from '../../odds/chance.ts';
import type { Comparison } from '../../odds/choosers.ts';
import type { EventChance } from '../../odds/events.ts';
import type { Measure } from '../../odds/measures.ts';
import { bold, dim, toned } from '../output.ts';
import { bar, blocks, columns } from './layout.ts';
import { cite, reasonLines, refusalLines, reportLines } from './report.ts';

type Shown = Partial<Omit<OddsResult, 'status'>>;

const MOST_AMOUNTS = 40;

/** A bar, the percentage, "1 in N", and the fraction or the interval. `full` is the chance that fills the bar. */
export function chanceCells(chance: Chance, full = 1): string[] {
  const certain = chance.fraction === '0' || chance.fraction === '1';
  return [
    bar(chance.probability / full),
    percentText(chance),
    oneInText(chance) ?? '',
    dim(certain ? '' : basisText(chance)),
  ];
}

const eventLabel = ({ label, group }: EventChance) => (group ? `${group}: ${label}` : label);

function eventLines({ chances = [], samples }: Shown): string[] {
  const rows = chances.map((chance) => [toned(chance.tone, eventLabel(chance)), ...chanceCells(chance)]);
  return rows.length > 0 ? [`${bold('Odds')} ${dim(methodText({ samples }))}`, ...columns(rows)] : [];
}

export function measureLines(measure: Measure): string[] {
  const { samples, meanInterval } = measure;
  const reach = meanInterval ? ` ± ${Number((meanInterval[1] - measure.mean).toPrecision(2))}` : '';
  const bands = bandsOf(measure, MOST_AMOUNTS);
  const likeliest = Math.max(...bands.map(({ probability }) => probability));
  return [
    `${bold(measure.measure)}, ${meanText(measure)}${reach} on average ${dim(methodText({ samples }))}`,
    ...columns(bands.map((band) => [band.label, ...chanceCells(band, likeliest)])),
  ];
}

export function comparisonLines({ title, candidates, advice }: Comparison): string[] {
  const possible = candidates.flatMap(({ chances }) => chances.filter(({ fraction }) => fraction !== '0'));
  const events = [...new Map(possible.map((chance) => [eventLabel(chance), chance.label]))];
  const rows = candidates.map(({ label, variant, refusal, chances, advised }) => {
    const cells = events.map(([event]) => chances.find((chance) => eventLabel(chance) === event));
    const odds = refusal ? [dim(refusal.reason)] : cells.map((chance) => (chance ? percentText(chance) : '0%'));
    return [`${advised ? '→' : ' '} ${variant ? `${label}, ${variant}` : label}`, ...odds];
  });
  return [
    bold(title),
    ...columns([['', ...events.map(([, label]) => dim(label))], ...rows], ''),
    `  ${toned('good', advice)}`,
  ];
}

export function amountLines(amounts: readonly Amount[]): string[] {
  return amounts.flatMap(({ label, value, unit, rule, reasons }) => [
    `  ${label}: ${bold(amountText(value, unit))} ${cite(rule)}`,
    ...reasonLines(reasons),
  ]);
}

/** A plan, and whatever odds came with it. */
export function oddsLines(result: Shown): string[] {
  const { amounts = [], lines = [], measures = [], comparisons = [] } = result;
  const samples = result.samples ?? measures[0]?.samples;
  return blocks(
    [...refusalLines(result.refusals), ...amountLines(amounts), ...reportLines(lines)],
    eventLines(result),
    ...measures.map(measureLines),
    ...comparisons.map(comparisonLines),
    samples === undefined ? [] : [dim(unseenText(samples))],
  );
}
