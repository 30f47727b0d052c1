import type { Answer, Case, Finding, Trend } from '../../campaign/lab/answer.ts';
import {
  type Column,
  columnsOf,
  foldMeasures,
  headingOf,
  methodText,
  notesOf,
  trendTable,
} from '../../campaign/lab/tables.ts';
import type { Joint } from '../../odds/joint.ts';
import { bold, dim } from '../output.ts';
import { bar, blocks, columns } from '../render/layout.ts';
import { amountLines, chanceCells, chanceLines, comparisonLines, measureLines } from '../render/odds.ts';
import { refusalLines } from '../render/report.ts';

const MOST_JOINT_ROWS = 40;
/** Past this many figures, a sweep is turned on its side so that it fits a terminal. */
const MOST_ACROSS = 6;

export function answerLines(answer: Answer): string[] {
  const { title, axes, cases } = answer;
  return blocks(
    [`${bold(title)} ${dim(methodText(answer))}`],
    ...(axes.length === 0 ? cases.flatMap(findingBlocks) : sweepBlocks(answer)),
    notesOf(answer).map(dim),
  );
}

function findingBlocks(finding: Finding): string[][] {
  const { refusal, amounts = [], joint, comparisons = [], trend } = finding;
  const { chances, measures } = foldMeasures(finding);
  return [
    [...refusalLines(refusal && [refusal]), ...amountLines(amounts)],
    ...comparisons.map(comparisonLines),
    comparisons.length > 0 ? [] : chanceLines(chances),
    trend?.stops ? trendLines(trend) : [],
    ...measures.map(measureLines),
    joint ? jointLines(joint) : [],
  ];
}

function trendLines(trend: Trend): string[] {
  const { headings, rows } = trendTable(trend);
  return [bold(trend.title), ...columns([headings.map(dim), ...rows])];
}

function jointLines({ names, rows }: Joint): string[] {
  const likeliest =
    rows.length > MOST_JOINT_ROWS
      ? rows.toSorted((a, b) => b.probability - a.probability).slice(0, MOST_JOINT_ROWS)
      : rows;
  const more = rows.length - likeliest.length;
  return [
    bold('Together'),
    ...columns([names.map(dim), ...likeliest.map((row) => [...row.values.map(String), ...chanceCells(row)])]),
    ...(more > 0 ? [dim(`  and ${more} less likely combinations, which --csv lists`)] : []),
  ];
}

const settingsOf = ({ settings }: Case) => settings.map(({ label }) => label);

function sweepBlocks(answer: Answer): string[][] {
  const { axes, cases } = answer;
  const figures = columnsOf(answer);
  const refused = cases.flatMap((each) =>
    each.refusal ? [[`${settingsOf(each).join(', ')}:`, each.refusal.reason]] : [],
  );
  const textAt = ({ cells }: Column, index: number) => cells[index]?.text ?? '–';
  if (cases.length <= MOST_ACROSS && figures.length > cases.length) {
    const heads = axes.map(({ label }, axis) => [
      dim(label),
      ...cases.map((each) => bold(settingsOf(each)[axis] ?? '')),
    ]);
    const rows = figures.map((figure) => [headingOf(figure), ...cases.map((_, index) => textAt(figure, index))]);
    return [columns([...heads, ...rows]), columns(refused)];
  }
  const tables = [];
  for (let from = 0; from < figures.length; from += MOST_ACROSS) {
    const some = figures.slice(from, from + MOST_ACROSS);
    const barAt = from === 0 ? barsFor(some[0]) : () => '';
    const rows = cases.flatMap((each, index) =>
      each.refusal ? [] : [[...settingsOf(each), barAt(index), ...some.map((figure) => textAt(figure, index))]],
    );
    tables.push(columns([[...axes.map(({ label }) => label), '', ...some.map(headingOf)].map(dim), ...rows]));
  }
  return [...tables, columns(refused)];
}

function barsFor(figure: Column | undefined): (index: number) => string {
  const values = figure?.cells.map((cell) => cell?.value ?? 0) ?? [];
  const full = figure?.kind === 'chance' ? 1 : Math.max(...values) || 1;
  return (index) => bar((values[index] ?? 0) / full);
}
