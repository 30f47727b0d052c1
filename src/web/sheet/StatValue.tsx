import { lazy, type ReactNode, Suspense } from 'react';
import type { Meter, Stat } from '../../engine/views.ts';
import { useCampaign } from '../api/index.ts';
import { Explained, valueText } from '../reports/Reasons.tsx';
import common from '../styles/common.module.css';
import { Bar, Loading } from '../ui/index.ts';
import styles from './StatValue.module.css';

const Adjust = lazy(() => import('./Adjust.tsx'));

interface StatValueProps {
  /** The caster or figure whose number it is. */
  who: string;
  stat: Stat;
  className?: string;
  part?: string;
  children?: ReactNode;
}

/** A number on a sheet. It opens its reasons and its rule, and there the GM can change it. */
export function StatValue({ who, stat, className, part, children }: StatValueProps) {
  const { isGm } = useCampaign();
  const { label, reasons, rule, note, path } = stat;
  const editable = isGm && path !== undefined;
  const more = (close: () => void) => (
    <>
      {note && <p className={common.small}>{note}</p>}
      {editable && (
        <Suspense fallback={<Loading />}>
          <Adjust who={who} stat={stat} path={path} onDone={close} />
        </Suspense>
      )}
    </>
  );
  return (
    <Explained
      label={`${who}: ${label}`}
      reasons={reasons}
      rule={rule}
      className={className}
      part={part}
      more={editable || note ? more : undefined}
    >
      {children ?? <StatText stat={stat} />}
    </Explained>
  );
}

export function StatText({ stat: { value, base, tone } }: { stat: Stat }) {
  return (
    <span className={styles.statText} data-part="stat-text" data-tone={tone}>
      {valueText(value)}
      {base !== undefined && base !== value && <small> of {valueText(base)}</small>}
    </span>
  );
}

const VITAL_METERS = 2;

/** The first meters on a sheet are what a creature runs on, so only they turn red when they run low. */
export function Meters({ who, meters }: { who: string; meters: readonly Meter[] }) {
  return meters.map((meter, place) => (
    <MeterView key={meter.label} who={who} meter={meter} vital={place < VITAL_METERS} />
  ));
}

export function MeterView({ who, meter, vital = true }: { who: string; meter: Meter; vital?: boolean }) {
  const { label, value, max, burden } = meter;
  const left = max > 0 ? (burden ? 1 - value / max : value / max) : 1;
  const tone = meter.tone ?? ((vital || burden) && left <= 0.25 ? 'bad' : burden ? 'warning' : undefined);
  return (
    <StatValue who={who} stat={meter} className={styles.meter} part="meter">
      <span>{label}</span>{' '}
      <span>
        <b>{valueText(value)}</b>/{valueText(max)}
      </span>
      <Bar value={value} max={max} tone={tone} />
    </StatValue>
  );
}
