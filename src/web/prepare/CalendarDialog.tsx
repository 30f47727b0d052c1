import { type FormEvent, useState } from 'react';
import type { Prepared } from '../../host/api-types.ts';
import { useNamedDraft } from '../api/index.ts';
import { useChange } from '../setup/use-change.ts';
import common from '../styles/common.module.css';
import { Button, ButtonBar, Dialog, ErrorNotice, Menu, messageOf, NumberField, TextField } from '../ui/index.ts';
import { type CalendarText, calendarFrom, textOf } from './calendar-text.ts';

const BOXES = [
  {
    id: 'months',
    label: 'Months and feast days',
    help: 'One a line, in order. A feast day is in no month or week.',
    placeholder: 'Thaw, 30\nMidsummer, feast\nHarvest, 31',
  },
  {
    id: 'weekdays',
    label: 'Weekdays',
    help: 'With commas between them. There need be none.',
    placeholder: 'Firstday, Marketday, Restday',
  },
  {
    id: 'moons',
    label: 'Moons',
    help: 'One a line, with the days from full to full, or the feast days on which it is full.',
    placeholder: 'The Pale Lady, 28\nThe Wanderer, Midsummer',
  },
] as const;

export function CalendarDialog({ calendar, onClose }: Pick<Prepared, 'calendar'> & { onClose(): void }) {
  const [text, setText, keptText] = useNamedDraft<CalendarText>(
    'calendar',
    textOf(calendar ?? { months: [], weekdays: [], moons: [] }),
  );
  const [year, setYear, keptYear] = useNamedDraft('year', calendar?.year);
  const [unread, setUnread] = useState<string>();
  const { change, error } = useChange(() => {
    keptText.forget();
    keptYear.forget();
    onClose();
  });
  function submit(event: FormEvent) {
    event.preventDefault();
    try {
      change('set-calendar', { calendar: { ...calendarFrom(text), year } });
      setUnread(undefined);
    } catch (fault) {
      setUnread(messageOf(fault));
    }
  }
  const others = [
    { label: 'The game’s own', run: () => change('set-calendar', {}) },
    { label: 'Only count days', run: () => change('set-calendar', { daysOnly: true }) },
  ];
  return (
    <Dialog
      title="The calendar"
      summary="After changing a length or the year, set today’s date again."
      onClose={onClose}
    >
      <form className={common.stack} onSubmit={submit}>
        {BOXES.map(({ id, ...box }) => (
          <TextField
            key={id}
            {...box}
            long
            rows={id === 'months' ? 8 : 2}
            error={id === 'months' ? unread : undefined}
            value={text[id]}
            onChange={(value) => setText({ ...text, [id]: value })}
          />
        ))}
        <NumberField label="Year in which play began" value={year} fallback={1} onChange={setYear} />
        {error && <ErrorNotice error={error} />}
        <ButtonBar>
          <Button type="submit" variant="primary" isDisabled={text.months.trim() === ''}>
            Save
          </Button>
          <Menu trigger={<Button opensMenu>Use another</Button>} choices={others} />
        </ButtonBar>
      </form>
    </Dialog>
  );
}
