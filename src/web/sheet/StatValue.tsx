import { type FormEvent, type ReactNode, useState } from 'react';
import { valueAt } from '../../engine/nested.ts';
import type { Meter, Stat } from '../../engine/views.ts';
import type { Sheet } from '../../host/api-types.ts';
import { Refusals } from '../actions/Refusals.tsx';
import { useCampaign, useCampaignQuery, useCommand } from '../api/index.ts';
import { Clashes } from '../forms/Clashes.tsx';
import { type Clash, merge } from '../forms/merge.ts';
import { Explained, valueText } from '../reports/Reasons.tsx';
import common from '../styles/common.module.css';
import { Bar, Button, ErrorNotice, Loading, NumberField, TextField } from '../ui/index.ts';
import styles from './StatValue.module.css';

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
      {editable && <Adjust who={who} stat={stat} path={path} onDone={close} />}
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

interface AdjustProps {
  who: string;
  stat: Stat;
  path: string;
  onDone(): void;
}

function Adjust(props: AdjustProps) {
  const { data: sheet, error } = useCampaignQuery('GET /api/campaigns/:id/sheets/:name', {
    params: { name: props.who },
  });
  if (error) return <ErrorNotice error={error} />;
  return sheet ? <AdjustForm {...props} sheet={sheet} /> : <Loading />;
}

function AdjustForm({ who, stat, path, sheet, onDone }: AdjustProps & { sheet: Sheet }) {
  const stored = valueAt(sheet.record, path) ?? stat.base ?? stat.value;
  const [to, setTo] = useState<number | string | undefined>(typeof stored === 'number' ? stored : String(stored));
  const [base, setBase] = useState(to);
  const [clashes, setClashes] = useState<Clash[]>();
  const [by, setBy] = useState<number>();
  const [note, setNote] = useState('');
  const { mutate, data, error, isPending } = useCommand(({ status }) => status !== 'refused' && onDone());
  const wanted = typeof stored === 'number' && by !== undefined ? stored + by : to;

  function submit(event: FormEvent) {
    event.preventDefault();
    // "Change by" counts from the number as it is now. "Set to" was typed over the number that the form opened with.
    const now = typeof stored === 'number' ? stored : String(stored);
    const merging = merge(by === undefined ? base : now, wanted, now);
    if (merging.merged === now || wanted === undefined) return onDone();
    setBase(now);
    setClashes(merging.clashes);
    if (merging.clashes.length > 0) return;
    mutate({
      type: 'act',
      action: 'adjust',
      input: { target: who, field: path, to: wanted, note },
      saw: [sheet.stamp],
    });
  }
  function setTotal(total: number | undefined) {
    setBy(undefined);
    setTo(total);
  }
  return (
    <form className={styles.adjust} onSubmit={submit}>
      {typeof stored === 'number' ? (
        <>
          <NumberField
            label="Set to"
            value={typeof wanted === 'number' ? wanted : undefined}
            onChange={setTotal}
            autoFocus={matchMedia('(pointer: fine)').matches}
          />
          <NumberField label="Or change by" value={by} onChange={setBy} />
        </>
      ) : (
        <TextField label="Set to" value={String(to)} onChange={setTo} />
      )}
      <TextField label="Note" hideLabel placeholder="Why (optional)" value={note} onChange={setNote} />
      <Button type="submit" variant="primary" isPending={isPending}>
        Change
      </Button>
      <Clashes clashes={clashes} />
      {error && <ErrorNotice error={error} />}
      {data?.refusals && <Refusals refusals={data.refusals} />}
    </form>
  );
}
