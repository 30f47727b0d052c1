import { within } from '../../dice/index.ts';
import { type Action, defineAction } from '../action.ts';
import { field } from '../fields/index.ts';
import { CALENDAR, calendarOf, calendarSchema, dayText, firstDayFor } from '../time/calendar.ts';

const RULE = 'core.calendar';

const setDate = defineAction({
  id: 'set-date',
  title: "Set today's date",
  summary: 'Says which date it is. No time passes, and the dates in the log move with it.',
  group: 'gm',
  fields: { date: field.text('Today', { help: 'The day, the month and perhaps the year, or a feast day.' }) },
  offered: (world) => calendarOf(world) !== undefined,
  plan({ date }, desk) {
    const calendar =
      calendarOf(desk) ?? desk.forbid(RULE, 'This campaign only counts days.', 'Give it a calendar first.');
    return within(['date'], () => firstDayFor(desk, calendar, date));
  },
  resolve(firstDay, table) {
    table.put(CALENDAR, { ...table.find(CALENDAR, 'calendar'), name: 'calendar', firstDay });
    table.say(RULE, `Today is ${dayText(table)}.`);
    return { today: dayText(table) };
  },
  headline: (_, { today }) => `Today is ${today}`,
});

const setCalendar = defineAction({
  id: 'set-calendar',
  title: 'Set the calendar',
  summary: "Gives the campaign months, weekdays and moons of your own. With none given, it goes back to the game's.",
  group: 'gm',
  fields: {
    calendar: field.optional(field.data('Calendar', calendarSchema)),
    daysOnly: field.toggle('Only count days', { advanced: true }),
  },
  plan({ calendar, daysOnly }, desk) {
    if (calendar && daysOnly)
      desk.forbid(RULE, 'A calendar has dates, and a count of days has none.', 'Give one or the other.');
    return daysOnly ? null : calendar;
  },
  resolve(own, table) {
    // Correcting a name or a moon leaves the date as it is.
    const lengths = (calendar: typeof own) =>
      JSON.stringify([calendar?.months.map(({ days }) => days), calendar?.year]);
    const keepsDate = lengths(own === undefined ? table.ruleSet.time.calendar : own) === lengths(calendarOf(table));
    table.put(CALENDAR, {
      name: 'calendar',
      own,
      firstDay: keepsDate ? table.find(CALENDAR, 'calendar')?.firstDay : undefined,
    });
    table.say(RULE, `Today is ${dayText(table)}.`);
    return { today: dayText(table) };
  },
  headline: () => 'The calendar changes',
});

export const calendarActions: readonly Action[] = [setDate, setCalendar];
