import { clsx } from 'clsx';
import { describeMeasure } from '../../engine/measures.ts';
import type { Amount } from '../../engine/report.ts';
import { type Chance, oneInText, percentText } from '../../odds/chance.ts';
import type { EventChance } from '../../odds/events.ts';
import type { Measure } from '../../odds/measures.ts';
import { useCampaign } from '../api/index.ts';
import common from '../styles/common.module.css';
import fieldStyles from '../ui/field.module.css';
import { Bar, grouped } from '../ui/index.ts';
import { labelFor, spanOf, worthShowing } from './measures.ts';
import styles from './Odds.module.css';
import { Explained, valueText } from './Reasons.tsx';

export function Amounts({ amounts }: { amounts: readonly (Amount & { id: string })[] }) {
  if (amounts.length === 0) return null;
  return (
    <ul className={styles.amounts} aria-label="Costs and modifiers">
      {amounts.map(({ id, label, value, unit, reasons, rule }) => (
        <li key={id}>
          <Explained label={label} reasons={reasons} rule={rule} className={styles.amount}>
            <span>{label}</span>{' '}
            <b>
              {valueText(value)}
              {unit && (unit === '%' ? unit : ` ${unit}`)}
            </b>
          </Explained>
        </li>
      ))}
    </ul>
  );
}

/** One event's chance, or failing that the first. */
export function leadingChance(chances: readonly EventChance[] = [], leads = 'success'): EventChance | undefined {
  return chances.find(({ event, kind }) => event === leads && !kind) ?? chances.find(({ kind }) => !kind);
}

function Exactly({ chance }: { chance: Chance }) {
  const { fraction, interval } = chance;
  const [low, high] = interval?.map((probability) => `${(probability * 100).toFixed(2)}%`) ?? [];
  return (
    <p className={clsx(styles.exactly, common.small)}>
      {[percentText(chance), oneInText(chance)].filter(Boolean).join(', or ')}.{' '}
      {fraction
        ? `Exactly ${fraction}, from every way that the dice can fall.`
        : `Sampled: very likely between ${low} and ${high}.`}
    </p>
  );
}

export function ChanceRow({
  label,
  chance,
  tone,
  leads,
}: {
  label: string;
  chance: Chance;
  tone?: EventChance['tone'];
  leads?: boolean;
}) {
  return (
    <li data-tone={tone}>
      <Explained
        label={label}
        className={leads ? clsx(styles.chance, styles.leading) : styles.chance}
        more={() => <Exactly chance={chance} />}
      >
        <span>{label}</span> <b>{percentText(chance)}</b>
        <Bar value={chance.probability} max={1} />
      </Explained>
    </li>
  );
}

interface ChancesProps {
  chances: readonly EventChance[];
  samples?: number | undefined;
  /** The event to show large. */
  leads?: string;
}

export function Chances({ chances, samples, leads }: ChancesProps) {
  const leading = leadingChance(chances, leads);
  // That a spell cannot have its effect is worth a row, and it comes straight after the cast itself.
  const holds = chances.filter((chance) => chance !== leading && chance.event === 'takesHold');
  const others = [
    ...holds,
    ...chances.filter((each) => each !== leading && !holds.includes(each) && each.fraction !== '0'),
  ];
  return (
    <section className={styles.chances} aria-label="Odds">
      {leading && (
        <ul>
          <ChanceRow label={leading.label} chance={leading} tone={leading.tone} leads />
        </ul>
      )}
      <ChanceGroups chances={others} />
      <SampledNote samples={samples} />
    </section>
  );
}

export function ChanceGroups({ chances }: { chances: readonly EventChance[] }) {
  return grouped(chances, ({ group }) => group).map(([group, members]) => (
    <div key={group}>
      {group && <p className={common.eyebrow}>{group}</p>}
      <ul>
        {members.map((chance) => (
          <ChanceRow key={`${chance.event} ${chance.kind}`} label={chance.label} chance={chance} tone={chance.tone} />
        ))}
      </ul>
    </div>
  ));
}

export function SampledNote({ samples }: { samples: number | undefined }) {
  if (samples === undefined) return null;
  return (
    <p className={fieldStyles.fieldHelp} data-part="field-help">
      Sampled from {samples.toLocaleString('en')} runs, not exact.
    </p>
  );
}

function Spread({ measure }: { measure: Measure }) {
  return (
    <ul>
      {measure.amounts.map((chance) => (
        <li key={chance.amount} className={styles.chance}>
          <span>{valueText(chance.amount)}</span> <b>{percentText(chance)}</b>
          <Bar value={chance.probability} max={1} />
        </li>
      ))}
    </ul>
  );
}

/** Below this chance of any at all, an average says less than that chance does. */
const RARE = 0.2;

function MeasureRow({ label, measure }: { label: string; measure: Measure }) {
  const { mean, method } = measure;
  const span = spanOf(measure, useCampaign().table.ruleset.roundSeconds);
  if (span) {
    return (
      <li className={styles.chance}>
        <span>It lasts</span> <b>{span}</b>
      </li>
    );
  }
  const some = measure.amounts.filter(({ amount }) => amount !== 0);
  const [only] = some;
  if (only?.amount === 1 && some.length === 1) return <ChanceRow label={label} chance={only} />;
  const probability = some.reduce((sum, each) => sum + each.probability, 0);
  const tallest = Math.max(...some.map((each) => each.probability));
  const rare = probability < RARE;
  return (
    <li>
      <Explained label={label} className={styles.chance} more={() => <Spread measure={measure} />}>
        <span>{label}</span>{' '}
        <b>
          {method === 'sampled' && '≈'}
          {rare ? percentText({ probability }) : Number(mean.toPrecision(mean < 10 ? 2 : 3))}{' '}
          <small>{rare ? 'for any' : 'on average'}</small>
        </b>
        {!rare && some.length > 3 && (
          <span className={styles.histogram} aria-hidden="true">
            {some.map((each) => (
              <span key={each.amount} style={{ height: `${(each.probability / tallest) * 100}%` }} />
            ))}
          </span>
        )}
      </Explained>
    </li>
  );
}

/** What follows from an action. Measures of one family, such as the mishaps, are folded together. */
export function Consequences({ measures }: { measures: readonly Measure[] }) {
  const possible = worthShowing(measures);
  if (possible.length === 0) return null;
  const groups = grouped(possible, ({ measure }) => describeMeasure(measure).family).toSorted(([a], [b]) =>
    a.localeCompare(b),
  );
  return (
    <section className={clsx(styles.chances, styles.consequences)} aria-label="Consequences">
      {groups.map(([group, members]) => {
        const rows = members.map((each) => <MeasureRow key={each.measure} label={labelFor(each)} measure={each} />);
        return group ? (
          <details key={group} className={common.fold}>
            <summary>
              {group} ({members.length})
            </summary>
            <ul>{rows}</ul>
          </details>
        ) : (
          <div key={group}>
            <p className={common.eyebrow}>What follows</p>
            <ul>{rows}</ul>
          </div>
        );
      })}
    </section>
  );
}
