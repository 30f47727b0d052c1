import { clsx } from 'clsx';
import { plural } from '../../../engine/words.ts';
import type { Finding, Trend } from '../../../lab/answer.ts';
import { bandsOf } from '../../../lab/show/bands.ts';
import { choiceTable, foldMeasures, trendTable } from '../../../lab/show/tables.ts';
import { meanText } from '../../../lab/show/words.ts';
import type { Comparison } from '../../../odds/choosers.ts';
import type { Joint } from '../../../odds/joint.ts';
import type { Measure } from '../../../odds/measures.ts';
import { Refusals } from '../../actions/Refusals.tsx';
import { Amounts } from '../../reports/Odds.tsx';
import common from '../../styles/common.module.css';
import { Icon } from '../../ui/index.ts';
import { Chart } from '../charts/Chart.tsx';
import { adviceChart, measureChart, trendChart } from '../charts/specs.ts';
import totalStyles from '../total.module.css';
import styles from './FindingView.module.css';
import { ChanceTable, FigureTable } from './tables.tsx';

const MOST_ROWS = 200;

/** `untilDry` is set when the question is how often the caster can go on. It says what is counted. */
export function FindingView({ finding, untilDry }: { finding: Finding; untilDry: string | undefined }) {
  const { refusal, amounts = [], comparisons = [], trend, joint } = finding;
  const { chances, measures } = foldMeasures(finding);
  const attempts = untilDry ? finding.measures[1] : undefined;
  return (
    <>
      {refusal && <Refusals refusals={[refusal]} />}
      {attempts && untilDry && (
        <p>
          <b className={totalStyles.total}>{meanText(attempts)}</b> {plural(attempts.mean, untilDry)} left
          {(attempts.amounts.length > 1 || attempts.samples) && ', on average'}
        </p>
      )}
      <Amounts amounts={amounts.map((amount) => ({ ...amount, id: amount.label }))} />
      {comparisons.map((comparison) => (
        <Advice key={comparison.field} comparison={comparison} />
      ))}
      {comparisons.length === 0 && <ChanceTable label="Chances" heading="Result" chances={chances} />}
      {joint && <Together joint={joint} />}
      {trend && trend.points.length > 0 && <TrendView trend={trend} />}
      <div className={styles.measures}>
        {measures.map((measure) => (
          <MeasureView key={measure.measure} measure={measure} />
        ))}
      </div>
    </>
  );
}

function MeasureView({ measure }: { measure: Measure }) {
  const name = measure.measure;
  if (measure.amounts.length === 1) {
    return (
      <div>
        <h3>{name}</h3>
        <p>
          <b className={totalStyles.total}>{meanText(measure)}</b>{' '}
          <span className={common.muted}>{measure.samples ? 'in every run' : 'for certain'}</span>
        </p>
      </div>
    );
  }
  return (
    <div>
      <Chart spec={measureChart(measure)} aside={`${meanText(measure)} on average`} />
      <details className={common.fold}>
        <summary>Figures</summary>
        <ChanceTable label={`Figures of ${name}`} heading={name} chances={bandsOf(measure, MOST_ROWS)} />
      </details>
    </div>
  );
}

function TrendView({ trend }: { trend: Trend }) {
  const { headings, rows } = trendTable(trend);
  return (
    <div>
      <Chart spec={trendChart(trend)} />
      {trend.stops && (
        <FigureTable
          label={trend.title}
          headings={headings}
          rows={rows.map(([head, ...cells]) => ({ heads: [head], cells }))}
        />
      )}
    </div>
  );
}

function Advice({ comparison }: { comparison: Comparison }) {
  const { headings, rows } = choiceTable(comparison);
  const shown = rows.map(({ label, advised, refusal, cells }) => ({
    heads: [advised ? `${label} (best)` : label],
    cells,
    note: refusal,
    marked: advised,
  }));
  return (
    <div className={common.stack}>
      <p className={styles.advice}>
        <Icon name="spark" /> {comparison.advice}
      </p>
      <Chart spec={adviceChart(comparison)} />
      <FigureTable label={`Figures of ${comparison.title}`} headings={headings} rows={shown} />
    </div>
  );
}

function Together({ joint: { names, rows } }: { joint: Joint }) {
  const likeliest = rows.toSorted((a, b) => b.probability - a.probability).slice(0, MOST_ROWS);
  const chances = likeliest.map((row) => ({ ...row, label: row.values.join(' · ') }));
  return (
    <div>
      <h3>Together</h3>
      <ChanceTable label="Joint odds" heading={names.join(' · ')} chances={chances} />
      {rows.length > MOST_ROWS && (
        <p className={clsx(common.muted, common.small)}>The data has all {rows.length} combinations.</p>
      )}
    </div>
  );
}
