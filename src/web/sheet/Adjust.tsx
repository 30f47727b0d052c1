import { type FormEvent, useState } from 'react';
import { valueAt } from '../../engine/nested.ts';
import type { Stat } from '../../engine/views.ts';
import type { Sheet } from '../../host/api-types.ts';
import { Refusals } from '../actions/Refusals.tsx';
import { useCampaignQuery, useCommand } from '../api/index.ts';
import { Clashes } from '../forms/Clashes.tsx';
import { type Clash, merge } from '../forms/merge.ts';
import { Button, ErrorNotice, Loading, NumberField, TextField } from '../ui/index.ts';
import styles from './Adjust.module.css';

interface AdjustProps {
  who: string;
  stat: Stat;
  path: string;
  onDone(): void;
}

/** The GM's form for changing one value where it stands. */
export default function Adjust(props: AdjustProps) {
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
