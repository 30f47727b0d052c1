import { type FormEvent, useState } from 'react';
import { valueAt } from '../../engine/nested.ts';
import type { Stat } from '../../engine/views.ts';
import type { Sheet } from '../../host/api-types.ts';
import { Refusals } from '../actions/Refusals.tsx';
import { useCampaignQuery, useCommand, useNamedDraft } from '../api/index.ts';
import { Clashes } from '../forms/Clashes.tsx';
import { type Clash, merge } from '../forms/merge.ts';
import { Restored } from '../forms/Restored.tsx';
import { Button, ErrorNotice, Loading, NumberField, TextField, toast } from '../ui/index.ts';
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

interface Typed {
  /** The value that the form opened with. */
  readonly base: number | string;
  readonly to: number | string | undefined;
  readonly by?: number | undefined;
  readonly note: string;
}

function AdjustForm({ who, stat, path, sheet, onDone }: AdjustProps & { sheet: Sheet }) {
  const stored = valueAt(sheet.record, path) ?? stat.base ?? stat.value;
  const now = typeof stored === 'number' ? stored : String(stored);
  const [typed, setTyped, kept] = useNamedDraft<Typed>(`adjust ${who} ${path}`, { base: now, to: now, note: '' });
  const { base, to, by, note } = typed;
  const [clashes, setClashes] = useState<Clash[]>();
  const { mutate, data, error, isPending, reset } = useCommand(({ status, entry }) => {
    if (status === 'refused') return;
    const warning = entry?.lines.find(({ tone }) => tone === 'warning');
    if (warning) toast({ text: warning.text, tone: 'warning' });
    finish();
  });
  function finish() {
    kept.forget();
    onDone();
  }
  function type(change: Partial<Typed>) {
    if (error) reset();
    setTyped({ ...typed, ...change });
  }
  const wanted = typeof stored === 'number' && by !== undefined ? stored + by : to;

  function submit(event: FormEvent) {
    event.preventDefault();
    // "Change by" counts from the number as it is now. "Set to" was typed over the number that the form opened with.
    const merging = merge(by === undefined ? base : now, wanted, now);
    if (merging.merged === now || wanted === undefined) return finish();
    setTyped({ ...typed, base: now });
    setClashes(merging.clashes);
    if (merging.clashes.length > 0) return;
    mutate({
      type: 'act',
      action: 'adjust',
      input: { target: who, field: path, ...(by === undefined ? { to: wanted } : { by }), note },
      saw: [sheet.stamp],
    });
  }
  return (
    <form className={styles.adjust} onSubmit={submit}>
      <Restored kept={kept} />
      {typeof stored === 'number' ? (
        <>
          <NumberField
            label="Set to"
            value={typeof wanted === 'number' ? wanted : undefined}
            onChange={(to) => type({ to, by: undefined })}
            autoFocus={matchMedia('(pointer: fine)').matches}
          />
          <NumberField label="Or change by" value={by} onChange={(by) => type({ by })} />
        </>
      ) : (
        <TextField label="Set to" value={String(to)} onChange={(to) => type({ to })} />
      )}
      <TextField label="Note" hideLabel placeholder="Why (optional)" value={note} onChange={(note) => type({ note })} />
      <Button type="submit" variant="primary" isPending={isPending}>
        Change
      </Button>
      <Clashes clashes={clashes} />
      {error && <ErrorNotice error={error} />}
      {data?.refusals && <Refusals refusals={data.refusals} />}
    </form>
  );
}
