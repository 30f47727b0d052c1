import * as z from 'zod';
import { InputError } from '../../dice/index.ts';
import { fold, sameName, suggest } from '../names.ts';
import { nameSchema } from '../parse.ts';
import { shown } from '../privacy.ts';
import { recordKind } from '../records.ts';
import { namesOf, type World } from '../world.ts';
import { DAY, formatTimeOfDay } from './durations.ts';

const year = z.int().min(-1_000_000).max(1_000_000);

export const calendarSchema = z.strictObject({
  months: z
    .array(
      z.strictObject({
        name: nameSchema,
        days: z.int().min(1).max(1000).default(1),
        feast: z.boolean().optional().describe('It belongs to no month and no week.'),
      }),
    )
    .min(1)
    .max(100)
    .refine(
      (months) => new Set(months.map(({ name }) => fold(name))).size === months.length,
      'Two months have one name.',
    ),
  weekdays: z.array(nameSchema).max(30).default([]).describe('Year 0 begins with the first.'),
  moons: z
    .array(
      z.strictObject({
        name: nameSchema,
        cycleDays: z
          .int()
          .min(2)
          .max(10_000)
          .optional()
          .describe('From full to full. It is full on the first day of year 0.'),
        fullOn: z
          .array(nameSchema)
          .max(100)
          .optional()
          .describe('For a moon with no cycle: the feast days on which it is full.'),
      }),
    )
    .max(10)
    .default([]),
  year: year.default(1).describe('The year in which play begins.'),
});

export type Calendar = z.output<typeof calendarSchema>;

/** The group's own calendar, and which date the campaign's first day has. A null calendar only counts days. */
export const CALENDAR = recordKind({
  id: 'calendar',
  schema: z.strictObject(
    shown({ name: z.literal('calendar'), own: calendarSchema.nullable().optional(), firstDay: z.int().optional() }),
  ),
});

export interface GameDate {
  readonly year: number;
  readonly month: string;
  readonly day: number;
  readonly feast: boolean;
  readonly weekday: string | undefined;
  readonly moons: readonly { readonly name: string; readonly phase: 'full' | 'waning' | 'new' | 'waxing' }[];
}

const lengthOf = (months: Calendar['months']) => months.reduce((sum, { days }) => sum + days, 0);
const modulo = (value: number, by: number) => ((value % by) + by) % by;

export function calendarOf(world: World): Calendar | undefined {
  const own = world.find(CALENDAR, 'calendar')?.own;
  return own === undefined ? world.ruleSet.time.calendar : (own ?? undefined);
}

/** Days are numbered from the first of year 0. Unless the GM says otherwise, play begins with the year's first month. */
function firstDayOf(world: World, { months, year }: Calendar): number {
  const firstMonth = Math.max(
    0,
    months.findIndex(({ feast }) => !feast),
  );
  return world.find(CALENDAR, 'calendar')?.firstDay ?? year * lengthOf(months) + lengthOf(months.slice(0, firstMonth));
}

function dateOfDay({ months, weekdays, moons }: Calendar, number: number): GameDate {
  const year = Math.floor(number / lengthOf(months));
  const ofYear = modulo(number, lengthOf(months));
  const place = months.findIndex((_, index) => lengthOf(months.slice(0, index + 1)) > ofYear);
  const { name: month = '', feast = false } = months[place] ?? {};
  const day = ofYear - lengthOf(months.slice(0, place)) + 1;
  const inWeeks = (some: Calendar['months']) => lengthOf(some.filter((each) => !each.feast));
  const weekday = feast
    ? undefined
    : weekdays[modulo(year * inWeeks(months) + inWeeks(months.slice(0, place)) + day - 1, weekdays.length)];
  const phases = moons.flatMap(({ name, cycleDays, fullOn = [] }): GameDate['moons'] => {
    if (fullOn.some((each) => sameName(each, month))) return [{ name, phase: 'full' }];
    if (cycleDays === undefined) return [];
    const [age, dark] = [modulo(number, cycleDays), Math.ceil(cycleDays / 2)];
    return [{ name, phase: age === 0 ? 'full' : age < dark ? 'waning' : age === dark ? 'new' : 'waxing' }];
  });
  return { year, month, day, feast, weekday, moons: phases };
}

/** The date at a reading of the clock, if the campaign has a calendar. */
export function dateAt(world: World, seconds = world.now): GameDate | undefined {
  const calendar = calendarOf(world);
  return calendar && dateOfDay(calendar, firstDayOf(world, calendar) + Math.floor(seconds / DAY));
}

export function isMoonFull(world: World, moon: string): boolean {
  return dateAt(world)?.moons.some(({ name, phase }) => phase === 'full' && sameName(name, moon)) ?? false;
}

/** `Bezahltag 1 Nachexen 2522` or, with no calendar, `Day 3`. */
export function dayText(world: World, seconds = world.now): string {
  const date = dateAt(world, seconds);
  if (!date) return `Day ${Math.floor(seconds / DAY) + 1}`;
  const { weekday, day, month, year, feast } = date;
  return [weekday, feast && day === 1 ? undefined : day, month, year].filter((part) => part !== undefined).join(' ');
}

/** The day, with any moon that is full or new: `Hexenstag 2522 (Mannslieb full)`. */
export function dayWithMoons(world: World, seconds: number): string {
  const moons = (dateAt(world, seconds)?.moons ?? []).filter(({ phase }) => phase === 'full' || phase === 'new');
  const sky = moons.map(({ name, phase }) => `${name} ${phase}`).join(', ');
  return `${dayText(world, seconds)}${sky && ` (${sky})`}`;
}

/** A reading of the clock, with its day. Seconds show only if there are some. */
export function clockText(world: World, seconds = world.now): string {
  const odd = seconds % 60;
  return `${dayText(world, seconds)}, ${formatTimeOfDay(seconds)}${odd ? `:${String(odd).padStart(2, '0')}` : ''}`;
}

/** The number of a day written like `12 Nachexen 2522`, `Nachexen 12th` or `Hexenstag`. With no year, it is the first from `from` on. */
function dayNumberOf({ months, weekdays }: Calendar, written: string, from: number): number {
  const words = ` ${fold(written)
    .replace(/[,.]/g, ' ')
    .replace(/(\d)(st|nd|rd|th)\b/g, '$1')
    .replace(/\s+/g, ' ')} `;
  const [month] = months
    .filter(({ name }) => words.includes(` ${fold(name)} `))
    .sort((a, b) => b.name.length - a.name.length);
  if (!month)
    throw new InputError(
      `"${written}" names no month or feast day. ${suggest(written.replace(/[\d,.]/g, '').trim(), namesOf(months))}`,
    );
  const rest = weekdays.reduce(
    (left, name) => left.replace(` ${fold(name)} `, ' '),
    words.replace(` ${fold(month.name)} `, ' '),
  );
  const numbers = rest.match(/(?<=\s)\d+(?=\s)/g)?.map(Number) ?? [];
  const [day = 1, year] = month.days === 1 && numbers.length === 1 ? [1, ...numbers] : numbers;
  if (numbers.length > 2 || day < 1 || day > month.days)
    throw new InputError(`${month.name} has days 1 to ${month.days}. Write the day first, and the year last.`);
  const ofYear = lengthOf(months.slice(0, months.indexOf(month))) + day - 1;
  return year === undefined ? from + modulo(ofYear - from, lengthOf(months)) : year * lengthOf(months) + ofYear;
}

/** The clock's reading at the midnight that begins a date. With no year, it is the next such day, or today's. */
export function startOfDate(world: World, written: string, searchFrom = world.now): number {
  const calendar = calendarOf(world);
  const counted = /^(?:day )?(\d{1,7})$/i.exec(written.trim());
  if (counted) return (Number(counted[1]) - 1) * DAY;
  if (!calendar) throw new InputError('This campaign only counts days. Write it like "Day 12".');
  const first = firstDayOf(world, calendar);
  return (dayNumberOf(calendar, written, first + Math.floor(searchFrom / DAY)) - first) * DAY;
}

/** The same, but with no year it is the latest such day so far. */
export function latestStartOf(world: World, written: string): number {
  return startOfDate(world, written, world.now - (lengthOf(calendarOf(world)?.months ?? []) - 1) * DAY);
}

/** What `firstDay` must be for today to have this date. With no year, it is this year's. */
export function firstDayFor(world: World, calendar: Calendar, today: string): number {
  const days = Math.floor(world.now / DAY);
  const now = firstDayOf(world, calendar) + days;
  return dayNumberOf(calendar, today, now - modulo(now, lengthOf(calendar.months))) - days;
}
