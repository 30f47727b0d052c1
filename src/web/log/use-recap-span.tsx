import { useState } from 'react';
import type { LogQuery } from '../../host/api-types.ts';
import { useCampaignQuery } from '../api/index.ts';
import common from '../styles/common.module.css';
import { Button, Chips, Select, TextField } from '../ui/index.ts';

const SPANS = [
  { value: 'evening', label: 'An evening' },
  { value: 'game', label: 'Game dates' },
  { value: 'real', label: 'Real dates' },
  { value: 'whole', label: 'The whole campaign' },
];
const FEW_EVENINGS = 4;

const localMoment = (day: string, time: string) =>
  Date.parse(`${day}T${time}`) ? new Date(`${day}T${time}`).toISOString() : undefined;
const eveningLabel = (since: string) =>
  new Date(since).toLocaleString(undefined, { dateStyle: 'full', timeStyle: 'short' });

/** The controls that choose what a recap covers, and the query that they stand for, once it is known. */
export function useRecapSpan() {
  const [span, setSpan] = useState('evening');
  const [limit, setLimit] = useState(FEW_EVENINGS);
  const [chosen, choose] = useState<string>();
  const [game, setGame] = useState({ from: '', to: '' });
  const [real, setReal] = useState({ from: '', to: '' });
  const listed = useCampaignQuery('GET /api/campaigns/:id/evenings', { query: { limit } });
  const evenings = listed.data?.evenings ?? [];
  const evening = evenings.find(({ since }) => since === chosen) ?? evenings[0];
  const queries: Record<string, LogQuery | undefined> = {
    evening: listed.isPending ? undefined : { since: evening?.since, until: evening?.until },
    game: { from: game.from.trim(), to: game.to.trim() },
    real: { since: localMoment(real.from, '00:00'), until: localMoment(real.to, '23:59:59.999') },
    whole: {},
  };
  const options = evenings.map(({ since }) => ({ value: since, label: eveningLabel(since) }));
  const controls = (
    <>
      <Chips label="Covering" options={SPANS} value={span} onChange={setSpan} />
      {span === 'evening' && evening && (
        <div className={common.row}>
          <Select label="Evening" hideLabel options={options} value={evening.since} onChange={choose} />
          {evenings.length === limit && limit < 1000 && (
            <Button variant="quiet" onPress={() => setLimit(Math.min(1000, limit * 4))}>
              List earlier ones
            </Button>
          )}
        </div>
      )}
      {span === 'game' && <Ends ends={game} onChange={setGame} type="text" />}
      {span === 'real' && <Ends ends={real} onChange={setReal} type="date" />}
    </>
  );
  return { controls, query: queries[span] };
}

interface EndsProps {
  ends: { from: string; to: string };
  type: 'text' | 'date';
  onChange(ends: EndsProps['ends']): void;
}

function Ends({ ends, type, onChange }: EndsProps) {
  return (
    <div className={common.row}>
      <TextField
        label="First day"
        type={type}
        placeholder="The beginning"
        value={ends.from}
        onChange={(from) => onChange({ ...ends, from })}
      />
      <TextField
        label="Last day"
        type={type}
        placeholder="Today"
        value={ends.to}
        onChange={(to) => onChange({ ...ends, to })}
      />
    </div>
  );
}
