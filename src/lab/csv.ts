import Papa from 'papaparse';
import type { Chance } from '../odds/chance.ts';
import type { Measure } from '../odds/measures.ts';
import type { Answer, Case } from './answer.ts';
import { nameWithUnit } from './show/words.ts';

type Row = readonly unknown[];

const HEADINGS = ['kind', 'figure', 'at', 'value', 'method', 'numerator', 'denominator', 'low', 'high'];

/** An answer with one row for each figure. Text that a spreadsheet would take for a formula gets an apostrophe. */
export function answerCsv({ axes, cases }: Answer): string {
  const data = cases.flatMap((each) => {
    const settings = each.settings.map(({ value, label }, place) =>
      typeof value === 'number' ? value : axes[place]?.knob === 'ruleset' ? String(value) : label,
    );
    return rowsOf(each).map((row) => [...settings, ...HEADINGS.map((_, index) => row[index])]);
  });
  const fields = [...axes.map(({ label }) => label), ...HEADINGS];
  return `${Papa.unparse({ fields, data }, { escapeFormulae: /^(\s*[=+\-@]|[\t\r])/ })}\r\n`;
}

function rowsOf({ refusal, amounts = [], chances, measures, joint, comparisons = [], trend, samples }: Case): Row[] {
  if (refusal) return [['refused', refusal.reason]];
  return [
    ...amounts.map(({ label, value }) => ['plan', label, undefined, value]),
    ...chances.map((chance) => ['chance', chance.label, undefined, ...chanceCells(chance)]),
    ...measures.flatMap(measureRows),
    ...(joint?.rows ?? []).map((row) => [
      'together',
      joint?.names.join('; '),
      row.values.join('; '),
      ...chanceCells(row),
    ]),
    ...comparisons.flatMap(({ title, advice, advisedValue, candidates }) => [
      ['advice', `${title}: ${advice}`, undefined, advisedValue],
      ...candidates.flatMap(({ value, variant, chances: odds }) =>
        odds.map((chance) => [
          'choice',
          [title, variant, chance.group, chance.label].filter(Boolean).join(': '),
          value,
          ...chanceCells(chance),
        ]),
      ),
    ]),
    ...(trend?.points ?? []).map(({ at, series, value }) => [
      'trend',
      series,
      trend?.stops?.[at] ?? at,
      value,
      samples ? 'sampled' : 'exact',
    ]),
  ];
}

function measureRows(measured: Measure): Row[] {
  const { mean, meanInterval, method, amounts } = measured;
  const measure = nameWithUnit(measured);
  return [
    ['average', measure, undefined, mean, method, undefined, undefined, ...(meanInterval ?? [])],
    ...amounts.map((chance) => ['amount', measure, chance.amount, ...chanceCells(chance)]),
  ];
}

/** The fraction goes in two cells, since a spreadsheet reads 7/12 as a date. */
function chanceCells({ probability, fraction, interval }: Chance): Row {
  if (interval) return [probability, 'sampled', undefined, undefined, ...interval];
  const [numerator, denominator = '1'] = fraction?.split('/') ?? [];
  return [probability, 'exact', numerator, denominator];
}
