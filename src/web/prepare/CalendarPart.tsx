import { clsx } from 'clsx';
import { type FormEvent, useState } from 'react';
import { counted } from '../../engine/words.ts';
import type { Prepared } from '../../host/api-types.ts';
import { useActions } from '../actions/context.ts';
import { useCampaign } from '../api/index.ts';
import common from '../styles/common.module.css';
import { Button, Icon, Tag, TextField } from '../ui/index.ts';
import { CalendarDialog } from './CalendarDialog.tsx';

export function CalendarPart({ prepared: { calendar } }: { prepared: Prepared }) {
  const { day, date } = useCampaign().table.clock;
  const { open } = useActions();
  const [editing, setEditing] = useState(false);
  return (
    <>
      <section className={clsx(common.card, common.stack)} aria-label="Today">
        <p className={common.eyebrow}>Today</p>
        <div className={common.row}>
          <h2>{day}</h2>
          {date?.feast && <Tag tone="good">Feast day</Tag>}
          {date?.moons.map(({ name, phase }) => (
            <Tag key={name}>
              <Icon name="moon" /> {name} {phase}
            </Tag>
          ))}
        </div>
        <div className={common.row}>
          {calendar && <Button onPress={() => open('set-date')}>Set today’s date</Button>}
          <Button icon="pencil" onPress={() => setEditing(true)}>
            {calendar ? 'Change the calendar' : 'Define a calendar'}
          </Button>
        </div>
      </section>
      <PassUntil calendar={calendar} />
      {calendar && (
        <section className={common.stack} aria-label="The year">
          <h2>The year</h2>
          <div className={common.row}>
            {calendar.months.map(({ name, days, feast }) => (
              <Tag key={name} tone={name === date?.month ? 'good' : undefined}>
                {name} · {feast ? 'feast' : counted(days, 'day')}
              </Tag>
            ))}
          </div>
          {calendar.weekdays.length > 0 && <p className={common.muted}>The week: {calendar.weekdays.join(', ')}.</p>}
        </section>
      )}
      {editing && <CalendarDialog calendar={calendar} onClose={() => setEditing(false)} />}
    </>
  );
}

function PassUntil({ calendar }: Pick<Prepared, 'calendar'>) {
  const { open } = useActions();
  const [until, setUntil] = useState('');
  const month = calendar?.months.find(({ feast }) => !feast)?.name;
  function submit(event: FormEvent) {
    event.preventDefault();
    open('pass-time', { until });
  }
  return (
    <form className={clsx(common.card, common.stack)} onSubmit={submit}>
      <TextField
        label="Pass time until"
        help={`Such as “${month ? `1 ${month}` : 'Day 12'}”, perhaps with a time of day such as 06:00.`}
        suggestions={calendar?.months.map(({ name, feast }) => (feast ? name : `1 ${name}`))}
        value={until}
        onChange={setUntil}
      />
      <div>
        <Button type="submit" icon="hourglass" isDisabled={until.trim() === ''}>
          Pass time
        </Button>
      </div>
    </form>
  );
}
