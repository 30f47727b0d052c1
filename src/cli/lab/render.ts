import type { Answer, Case, Finding, Trend } from '../../lab/answer.ts';
import { type Column, columnsOf, headingOf } from '../../lab/show/columns.ts';
import { foldMeasures, trendTable } from '../../lab/show/tables.ts';
import { methodText, notesOf } from '../../lab/show/words.ts';
import type { Joint } from '../../odds/joint.ts';
import { bold, dim } from '../output.ts';
import { bar, blocks, columns } from '../render/layout.ts';
import { amountLines, chanceCells, chanceLines, comparisonLines, measureLines } from '../render/odds.ts';
import { refusalLines } from '../render/report.ts';

const MOST_JOINT_ROWS = 40;
const ROOM_FOR_FIGURES = 85;
/** A sweep of no more cases than this is turned on its side, with a column for each. */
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
    [...refusalLines(refusal && [refusal]), ...amountLines(amounts.map(({ reasons: _, ...amount }) => amount))],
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
  const tables = inPages(figures).map((some, page) => {
    const barAt = page === 0 ? barsFor(some[0]) : () => '';
    const rows = cases.flatMap((each, index) =>
      each.refusal ? [] : [[...settingsOf(each), barAt(index), ...some.map((figure) => textAt(figure, index))]],
    );
    return columns([[...axes.map(({ label }) => label), '', ...some.map(headingOf)].map(dim), ...rows]);
  });
  return [...tables, columns(refused)];
}

/** As many figures to a table as fit across a terminal. */
function inPages(figures: readonly Column[]): Column[][] {
  const pages: Column[][] = [];
  let room = 0;
  for (const figure of figures) {
    const width = Math.max(headingOf(figure).length, 11) + 2;
    if (width > room) {
      room = pages.length === 0 ? ROOM_FOR_FIGURES - 20 : ROOM_FOR_FIGURES;
      pages.push([]);
    }
    pages.at(-1)?.push(figure);
    room -= width;
  }
  return pages;
}

function barsFor(figure: Column | undefined): (index: number) => string {
  const values = figure?.cells.map((cell) => cell?.value ?? 0) ?? [];
  const full = figure?.kind === 'chance' ? 1 : Math.max(...values) || 1;
  return (index) => bar((values[index] ?? 0) / full);
}
