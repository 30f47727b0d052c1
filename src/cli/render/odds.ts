import type { OddsResult } from '../../campaign/asking.ts';
import { rankOfMeasure } from '../../effects/measures.ts';
import { amountText } from '../../engine/plan-lines.ts';
import type { Amount } from '../../engine/report.ts';
import type { NamedChance } from '../../lab/answer.ts';
import { bandsOf } from '../../lab/show/bands.ts';
import { choiceTable, foldMeasures } from '../../lab/show/tables.ts';
import { meanText, methodText, quantityText, unseenText } from '../../lab/show/words.ts';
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

export function chanceLines(chances: readonly NamedChance[]): string[] {
  return columns(chances.map((chance) => [toned(chance.tone, chance.label), ...chanceCells(chance)]));
}

const eventLabel = ({ label, group }: EventChance) => (group ? `${group}: ${label}` : label);

function eventLines({ chances = [], risk, samples }: Shown): string[] {
  const rows = [...chances, ...(risk ? [risk] : [])].map((chance) => [
    toned(chance.tone, eventLabel(chance)),
    ...chanceCells(chance),
  ]);
  return rows.length > 0 ? [`${bold('Odds')} ${dim(methodText({ samples }))}`, ...columns(rows)] : [];
}

export function measureLines(measure: Measure): string[] {
  const { samples, meanInterval } = measure;
  const reach = meanInterval ? ` ± ${quantityText(meanInterval[1] - measure.mean, measure)}` : '';
  const bands = bandsOf(measure, MOST_AMOUNTS);
  const likeliest = Math.max(...bands.map(({ probability }) => probability));
  return [
    `${bold(measure.measure)}, ${meanText(measure)}${reach} on average ${dim(methodText({ samples }))}`,
    ...columns(bands.map((band) => [band.label, ...chanceCells(band, likeliest)])),
  ];
}

export function comparisonLines(comparison: Comparison): string[] {
  const { headings, rows } = choiceTable(comparison);
  const lines = rows.map(({ label, advised, refusal, cells }) => [
    advised ? '→' : '',
    label,
    ...(refusal ? [dim(refusal)] : cells),
  ]);
  return [
    bold(comparison.title),
    ...columns([['', ...headings.map(dim)], ...lines], ''),
    `   ${toned('good', comparison.advice)}`,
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
  const followers = foldMeasures({
    chances: [],
    measures: measures.toSorted((a, b) => rankOfMeasure(a) - rankOfMeasure(b)),
  });
  const samples = result.samples ?? measures[0]?.samples;
  return blocks(
    [...refusalLines(result.refusals), ...amountLines(amounts), ...reportLines(lines)],
    eventLines(result),
    chanceLines(followers.chances),
    ...followers.measures.map(measureLines),
    ...comparisons.map(comparisonLines),
    samples === undefined ? [] : [dim(unseenText(samples))],
  );
}
